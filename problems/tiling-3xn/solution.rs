//! 3 x n 타일링: cut a tiling at the last upright line that crosses no tile. The block to its right
//! is one of 3 if it is 2 wide, and one of 2 at any greater even width. So
//! ways(n) = 3 × ways(n - 2) + 2 × (ways(n - 4) + ways(n - 6) + ... + ways(0)).
//!
//! Time and memory O(n), since the bracket is kept as a running sum.

const MODULUS: i64 = 1_000_000_007;

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    // An odd width has an odd number of cells, so its entry stays 0.
    let mut ways = vec![0; n + 1];
    ways[0] = 1;
    let mut narrower_sum = 0;
    for width in (2..=n).step_by(2) {
        ways[width] = (3 * ways[width - 2] + 2 * narrower_sum) % MODULUS;
        narrower_sum = (narrower_sum + ways[width - 2]) % MODULUS;
    }
    ways[n] as i32
}
