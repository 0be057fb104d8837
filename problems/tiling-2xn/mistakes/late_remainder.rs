//! WRONG: it takes the remainder only at the end.
//!
//! The count outgrows an `i64` at n = 92.

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut ways = vec![1_i64; n + 1];
    for width in 2..=n {
        // The mistake: this sum needs the remainder too.
        ways[width] = ways[width - 1] + ways[width - 2];
    }
    (ways[n] % 1_000_000_007) as i32
}
