//! WRONG: it searches no further than 1,000,000.
//!
//! That limit holds for n alone. The answer for 524,288 is 1,048,576.

pub fn solution(n: i32) -> i32 {
    // The mistake: the range should have no end.
    (n + 1..=1_000_000).find(|next| next.count_ones() == n.count_ones()).unwrap_or(0)
}
