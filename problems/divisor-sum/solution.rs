//! 약수의 합: try every number from 1 to n, and add those that leave no remainder.
//!
//! Time O(n); memory O(1).

pub fn solution(n: i32) -> i32 {
    (1..=n).filter(|&divisor| n % divisor == 0).sum()
}
