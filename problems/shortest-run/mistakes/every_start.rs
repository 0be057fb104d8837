//! TOO SLOW: it adds up a new run from every start.
//!
//! With a million starts and runs of a hundred thousand numbers, that is 10¹¹ additions.

pub fn solution(sequence: Vec<i32>, k: i32) -> Vec<i32> {
    let (mut best_start, mut best_end) = (0, sequence.len());
    for start in 0..sequence.len() {
        // The mistake: the sum from the previous start is thrown away.
        let mut sum = 0;
        for (end, number) in sequence.iter().enumerate().skip(start) {
            sum += number;
            if sum == k && end - start < best_end - best_start {
                (best_start, best_end) = (start, end);
            }
            if sum >= k {
                break;
            }
        }
    }
    vec![best_start as i32, best_end as i32]
}
