//! WRONG: it counts n itself in advance, and then tries starts up to half of n, rounded up.
//!
//! For n = 1 that start is n itself, so it answers 2.

pub fn solution(n: i32) -> i32 {
    let mut ways = 1;
    // The mistake: a run of two or more starts at `n / 2` at the latest.
    for first in 1..=(n + 1) / 2 {
        let mut sum = 0;
        let mut next = first;
        while sum < n {
            sum += next;
            next += 1;
        }
        if sum == n {
            ways += 1;
        }
    }
    ways
}
