//! TOO SLOW: it keeps the window's maximum, and reads the window again whenever that stone leaves.
//!
//! That is rare among random stones. Among falling ones it happens at every step.

pub fn solution(stones: Vec<i32>, k: i32) -> i32 {
    let k = k as usize;
    let largest_from = |start: usize| *stones[start..start + k].iter().max().expect("k is not 0");
    let mut largest = largest_from(0);
    let mut least = largest;
    for start in 1..=stones.len() - k {
        if stones[start - 1] == largest {
            // The mistake: this costs k, and may be needed every time.
            largest = largest_from(start);
        } else {
            largest = largest.max(stones[start + k - 1]);
        }
        least = least.min(largest);
    }
    least
}
