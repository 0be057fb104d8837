//! SLOW, BUT ACCEPTED: it adds up every run from its beginning.
//!
//! That is O(n³): 500 million additions for 1,000 elements.

use std::collections::HashSet;

pub fn solution(elements: Vec<i32>) -> i32 {
    let n = elements.len();
    let mut sums = HashSet::new();
    for length in 1..=n {
        for start in 0..n {
            // The mistake: all but one of these were added for the length before.
            let sum: i32 = (start..start + length).map(|at| elements[at % n]).sum();
            sums.insert(sum);
        }
    }
    sums.len() as i32
}
