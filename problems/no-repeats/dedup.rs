//! 같은 숫자는 싫어, by the library: `Vec::dedup` keeps one item of each run of equal neighbours.
//! It moves each item that stays once, straight to its final place.
//!
//! Time O(n); memory O(1) besides the input.

pub fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    arr.dedup();
    arr
}
