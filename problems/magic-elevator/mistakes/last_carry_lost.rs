//! WRONG: it loops over the digits that the number had at the start.
//!
//! A carry out of the top digit makes a new one, which costs a stone too: 9 takes 2, not 1.

pub fn solution(storey: i32) -> i32 {
    let mut rest = storey;
    let mut stones = 0;
    // The mistake: the loop should run until `rest` is 0.
    for _ in 0..storey.to_string().len() {
        let digit = rest % 10;
        rest /= 10;
        if digit > 5 || (digit == 5 && rest % 10 >= 5) {
            stones += 10 - digit;
            rest += 1;
        } else {
            stones += digit;
        }
    }
    stones
}
