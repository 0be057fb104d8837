//! 제일 작은 수 제거하기: find the smallest number, then keep all the others where they are.
//!
//! Time O(n); memory O(1) besides the input.

pub fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    if arr.len() == 1 {
        return vec![-1];
    }
    let smallest = *arr.iter().min().unwrap();
    arr.retain(|&number| number != smallest);
    arr
}
