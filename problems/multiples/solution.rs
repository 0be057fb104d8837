//! x만큼 간격이 있는 n개의 숫자: the number at place i, counted from 1, is x times i.
//!
//! Time O(n); memory O(1) besides the answer.

pub fn solution(x: i32, n: i32) -> Vec<i64> {
    (1..=n).map(|place| i64::from(x) * i64::from(place)).collect()
}
