//! 평균 구하기: add up in integers, which is exact, and divide once as floats.
//!
//! Time O(n); memory O(1).

pub fn solution(arr: Vec<i32>) -> f64 {
    let sum: i32 = arr.iter().sum();
    sum as f64 / arr.len() as f64
}
