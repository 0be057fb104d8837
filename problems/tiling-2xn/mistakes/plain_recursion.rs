//! TOO SLOW: it follows the recurrence without keeping any result.
//!
//! Each unit of width multiplies the calls by about 1.6, so n = 60 takes over a trillion.

pub fn solution(n: i32) -> i32 {
    if n <= 2 {
        return n;
    }
    // The mistake: the first call has already worked out the second.
    (solution(n - 1) + solution(n - 2)) % 1_000_000_007
}
