//! 2 x n 타일링: a tiling ends with one upright tile or with two flat ones, so
//! ways(n) = ways(n - 1) + ways(n - 2).
//!
//! Time and memory O(n).

const MODULUS: i32 = 1_000_000_007;

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    // The widths 0 and 1 have one tiling each.
    let mut ways = vec![1; n + 1];
    for width in 2..=n {
        ways[width] = (ways[width - 1] + ways[width - 2]) % MODULUS;
    }
    ways[n]
}
