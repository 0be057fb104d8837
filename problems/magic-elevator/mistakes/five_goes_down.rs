//! WRONG: it always takes a 5 downwards.
//!
//! From 95, five presses up and one of -100 make 6. This goes down to 90 first, and needs 7.

pub fn solution(storey: i32) -> i32 {
    let mut rest = storey;
    let mut stones = 0;
    while rest > 0 {
        let digit = rest % 10;
        rest /= 10;
        // The mistake: for a 5, the next digit decides.
        if digit > 5 {
            stones += 10 - digit;
            rest += 1;
        } else {
            stones += digit;
        }
    }
    stones
}
