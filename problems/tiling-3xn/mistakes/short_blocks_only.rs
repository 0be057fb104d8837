//! WRONG: it knows the blocks of width 2 and 4, and no wider ones.
//!
//! Two new blocks appear at every even width. Without them, n = 6 gives 39 in place of 41.

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut ways = vec![0_i64; n + 3];
    ways[0] = 1;
    ways[2] = 3;
    for width in 4..=n {
        // The mistake: the last block may also be 6, 8 or more wide.
        ways[width] = (3 * ways[width - 2] + 2 * ways[width - 4]) % 1_000_000_007;
    }
    ways[n] as i32
}
