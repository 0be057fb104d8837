//! WRONG: it keeps the reversed digits in a decimal number, such as 22111, and converts that.
//!
//! An `i32` holds ten digits, and a large `n` has 17 in base 3.

pub fn solution(mut n: i32) -> i32 {
    let mut digits = 0;
    while n > 0 {
        // The mistake: this overflows. A `String` or a `Vec` would hold them all.
        digits = digits * 10 + n % 3;
        n /= 3;
    }
    i32::from_str_radix(&digits.to_string(), 3).unwrap()
}
