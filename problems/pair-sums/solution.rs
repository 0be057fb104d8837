//! 두 개 뽑아서 더하기: add up every pair of places, then sort the sums and drop the repeats.
//!
//! Time O(n² log n); memory O(n²).

pub fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let mut sums = Vec::new();
    for first in 0..numbers.len() {
        for second in first + 1..numbers.len() {
            sums.push(numbers[first] + numbers[second]);
        }
    }
    sums.sort_unstable();
    sums.dedup();
    sums
}
