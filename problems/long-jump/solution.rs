//! 멀리 뛰기: the last jump onto a cell comes from one cell back or from two, so the ways to reach
//! it are the sum of the ways to reach those.
//!
//! Time O(n); memory O(n).

const MODULUS: i64 = 1_234_567;

pub fn solution(n: i32) -> i64 {
    let n = n as usize;
    // There is one way to go no distance, and one way to go one cell.
    let mut ways = vec![1; n + 1];
    for cell in 2..=n {
        ways[cell] = (ways[cell - 1] + ways[cell - 2]) % MODULUS;
    }
    ways[n]
}
