//! WRONG: it counts the kinds with `dedup`, which removes only equal neighbours.
//!
//! [1, 2, 1, 2, 1, 2] keeps all six, so the answer is 3 in place of 2. In the one example whose
//! repeats stand apart, the cap of N/2 hides the miscount.

pub fn solution(mut nums: Vec<i32>) -> i32 {
    let picks = nums.len() / 2;
    // The mistake: the list was not sorted first.
    nums.dedup();

    nums.len().min(picks) as i32
}
