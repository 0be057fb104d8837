//! WRONG: it subtracts one remainder from another, and lets the result go below zero.
//!
//! The recurrence is right, but `%` keeps the sign of a negative number.

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut ways = vec![0_i64; n + 3];
    ways[0] = 1;
    ways[2] = 3;
    for width in 4..=n {
        // The mistake: this needs `rem_euclid`.
        ways[width] = (4 * ways[width - 2] - ways[width - 4]) % 1_000_000_007;
    }
    ways[n] as i32
}
