//! WRONG: its runs stop at the end of the list.
//!
//! In [1, 2, 4] it misses 5, which is the last element and the first.

use std::collections::HashSet;

pub fn solution(elements: Vec<i32>) -> i32 {
    let mut sums = HashSet::new();
    for start in 0..elements.len() {
        let mut sum = 0;
        // The mistake: the run should go on at the front.
        for element in &elements[start..] {
            sum += element;
            sums.insert(sum);
        }
    }
    sums.len() as i32
}
