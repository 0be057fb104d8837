//! 내적: multiply the numbers that stand at the same place, and add the products up.
//!
//! Time O(n); memory O(1).

pub fn solution(a: Vec<i32>, b: Vec<i32>) -> i32 {
    a.iter().zip(&b).map(|(x, y)| x * y).sum()
}
