//! 없는 숫자 더하기: try each of the ten digits, and add those that the list lacks.
//!
//! Time O(10 n); memory O(1).

pub fn solution(numbers: Vec<i32>) -> i32 {
    (0..=9).filter(|digit| !numbers.contains(digit)).sum()
}
