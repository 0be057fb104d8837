//! 음양 더하기: walk the two lists together, and add or subtract as the sign says.
//!
//! Time O(n); memory O(1).

pub fn solution(absolutes: Vec<i32>, signs: Vec<bool>) -> i32 {
    let mut sum = 0;
    for (absolute, is_positive) in absolutes.into_iter().zip(signs) {
        sum += if is_positive { absolute } else { -absolute };
    }
    sum
}
