//! WRONG: its table of 200,000 places ends at index 199,999, so it panics on kind 200,000.

pub fn solution(nums: Vec<i32>) -> i32 {
    // The mistake: the kinds start at 1, so the table needs one more place.
    let mut is_present = vec![false; 200_000];
    for &kind in &nums {
        is_present[kind as usize] = true;
    }

    let kinds = is_present.iter().filter(|&&present| present).count();
    kinds.min(nums.len() / 2) as i32
}
