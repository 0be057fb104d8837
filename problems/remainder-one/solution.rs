//! 나머지가 1이 되는 수 찾기: try each x from 2 upward. The search ends at n - 1 at the latest.
//!
//! Time O(n); memory O(1).

pub fn solution(n: i32) -> i32 {
    (2..n).find(|&x| n % x == 1).unwrap()
}
