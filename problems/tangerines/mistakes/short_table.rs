//! WRONG: it keeps its counts in a table that is only as long as the longest list.
//!
//! The table is indexed by size, and a size can be a hundred times as large.

pub fn solution(k: i32, tangerine: Vec<i32>) -> i32 {
    // The mistake: 100,000 limits the length, and the sizes go up to 10,000,000.
    let mut counts = vec![0; 100_001];
    for size in tangerine {
        counts[size as usize] += 1;
    }
    counts.sort_unstable_by(|a, b| b.cmp(a));

    let mut packed = 0;
    let mut kinds = 0;
    while packed < k {
        packed += counts[kinds];
        kinds += 1;
    }
    kinds as i32
}
