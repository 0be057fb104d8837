//! WRONG: it counts the different prime sums, and not the choices that make them.
//!
//! 1 + 4 + 6 and 2 + 4 + 5 are two ways to make 11. In the examples, no prime is made twice.

use std::collections::HashSet;

pub fn solution(nums: Vec<i32>) -> i32 {
    // The mistake: a set keeps one of each sum.
    let mut sums = HashSet::new();
    for i in 0..nums.len() {
        for j in i + 1..nums.len() {
            for k in j + 1..nums.len() {
                sums.insert(nums[i] + nums[j] + nums[k]);
            }
        }
    }
    sums.into_iter().filter(|&sum| (2..=sum.isqrt()).all(|d| sum % d != 0)).count() as i32
}
