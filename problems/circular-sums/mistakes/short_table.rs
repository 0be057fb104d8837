//! WRONG: its table of sums is one entry short.
//!
//! A thousand elements of 1,000 add up to 1,000,000, and the last index is 999,999.

pub fn solution(elements: Vec<i32>) -> i32 {
    let n = elements.len();
    // The mistake: the largest sum needs an entry too.
    let mut is_seen = vec![false; 1000 * 1000];
    let mut count = 0;
    for start in 0..n {
        let mut sum = 0;
        for offset in 0..n {
            sum += elements[(start + offset) % n] as usize;
            if !is_seen[sum] {
                is_seen[sum] = true;
                count += 1;
            }
        }
    }
    count
}
