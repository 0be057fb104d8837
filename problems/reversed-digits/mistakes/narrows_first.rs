//! WRONG: it converts `n` to `i32` before it takes the last digit.
//!
//! That changes any number above 2,147,483,647, and nothing panics.

pub fn solution(mut n: i64) -> Vec<i32> {
    let mut digits = Vec::new();
    while n > 0 {
        // The mistake: this is `(n as i32) % 10`.
        digits.push(n as i32 % 10);
        n /= 10;
    }
    digits
}
