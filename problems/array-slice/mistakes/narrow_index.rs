//! WRONG: it narrows the indexes to `i32`, to match the type of n.
//!
//! An index can be near 10¹⁴, and `as i32` drops its upper bits without a word.

pub fn solution(n: i32, left: i64, right: i64) -> Vec<i32> {
    // The mistake: n should be widened instead.
    (left as i32..=right as i32).map(|index| (index / n).max(index % n) + 1).collect()
}
