//! 나누어 떨어지는 숫자 배열: keep the multiples, then sort them.
//!
//! Time O(n log n); memory O(1) besides the input.

pub fn solution(mut arr: Vec<i32>, divisor: i32) -> Vec<i32> {
    arr.retain(|&number| number % divisor == 0);
    if arr.is_empty() {
        return vec![-1];
    }
    arr.sort_unstable();
    arr
}
