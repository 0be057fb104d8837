//! WRONG: it writes the digits in the order in which it finds them.
//!
//! Division yields the last digit first. The examples read the same both ways, but 5 gives "21".

pub fn solution(n: i32) -> String {
    let mut rest = n as usize;
    let mut digits = String::new();
    while rest > 0 {
        rest -= 1;
        // The mistake: this digit belongs in front.
        digits.push(['1', '2', '4'][rest % 3]);
        rest /= 3;
    }
    digits
}
