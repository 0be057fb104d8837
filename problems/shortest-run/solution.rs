//! 연속된 부분 수열의 합: all the numbers are positive, so a window's sum rises as its end moves right
//! and falls as its start does. For each end, drop numbers from the start until the sum is at most k.
//!
//! Time O(n), since neither index ever moves back; memory O(1) besides the input.

pub fn solution(sequence: Vec<i32>, k: i32) -> Vec<i32> {
    // Longer than any real run, so the first one found replaces it.
    let (mut best_start, mut best_end) = (0, sequence.len());
    let mut start = 0;
    let mut sum = 0;
    for end in 0..sequence.len() {
        sum += sequence[end];
        while sum > k {
            sum -= sequence[start];
            start += 1;
        }
        if sum == k && end - start < best_end - best_start {
            (best_start, best_end) = (start, end);
        }
    }
    vec![best_start as i32, best_end as i32]
}
