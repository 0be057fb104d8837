//! WRONG: it adds up in an `i32`, and widens only the result.
//!
//! The numbers from 1 to 100,000 already come to five billion.

pub fn solution(a: i32, b: i32) -> i64 {
    // The mistake: the sum overflows before it is converted.
    let sum: i32 = (a.min(b)..=a.max(b)).sum();
    i64::from(sum)
}
