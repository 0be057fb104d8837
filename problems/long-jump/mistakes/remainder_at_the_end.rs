//! WRONG: it takes the remainder only once, at the end.
//!
//! The number of ways outgrows an `i64` at n = 92.

pub fn solution(n: i32) -> i64 {
    let n = n as usize;
    let mut ways = vec![1_i64; n + 1];
    for cell in 2..=n {
        // The mistake: each sum needs its remainder taken.
        ways[cell] = ways[cell - 1] + ways[cell - 2];
    }
    ways[n] % 1_234_567
}
