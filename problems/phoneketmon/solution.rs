//! 폰켓몬: take one of each kind, until either the kinds or the picks run out. So the answer is the
//! smaller of two counts, and no selection has to be built.
//!
//! Expected time O(n); memory O(n).

use std::collections::HashSet;

pub fn solution(nums: Vec<i32>) -> i32 {
    let picks = nums.len() / 2;
    let kinds: HashSet<i32> = nums.into_iter().collect();

    kinds.len().min(picks) as i32
}
