//! TOO SLOW: it follows the definition, and remembers nothing.
//!
//! The number of calls grows as F(n) itself does, so n = 100 takes over 10^20 of them.

pub fn solution(n: i32) -> i32 {
    if n < 2 {
        return n;
    }
    // The mistake: the first call has already worked out all that the second one needs.
    (solution(n - 1) + solution(n - 2)) % 1_234_567
}
