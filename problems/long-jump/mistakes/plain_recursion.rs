//! TOO SLOW: it follows the right rule by recursion, and remembers nothing.
//!
//! The calls grow about 1.6 times with each cell, so n = 60 already needs trillions of them.

pub fn solution(n: i32) -> i64 {
    if n <= 1 {
        return 1;
    }
    // The mistake: both calls work out the same smaller answers again.
    (solution(n - 1) + solution(n - 2)) % 1_234_567
}
