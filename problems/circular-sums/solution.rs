//! 연속 부분 수열 합의 개수: from each start, lengthen the run by one element at a time, so that
//! each sum comes from the one before it. A set keeps the different sums.
//!
//! Time and memory O(n²).

use std::collections::HashSet;

pub fn solution(elements: Vec<i32>) -> i32 {
    let n = elements.len();
    let mut sums = HashSet::new();
    for start in 0..n {
        let mut sum = 0;
        for offset in 0..n {
            sum += elements[(start + offset) % n];
            sums.insert(sum);
        }
    }
    sums.len() as i32
}
