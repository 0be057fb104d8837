//! TOO SLOW: it tries every block, from the largest downwards.
//!
//! Far along the road, that is up to 10,000,000 divisions for each place.

pub fn solution(begin: i64, end: i64) -> Vec<i32> {
    (begin as i32..=end as i32).map(block_at).collect()
}

fn block_at(place: i32) -> i32 {
    let largest = (place / 2).min(10_000_000);
    // The mistake: each large divisor has a partner below the square root, which is quick to find.
    (1..=largest).rev().find(|block| place % block == 0).unwrap_or(0)
}
