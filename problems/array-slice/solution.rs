//! n^2 배열 자르기: the table is never built. Index i lies in row i / n and column i % n, counted
//! from 0, and that cell holds the larger of the two plus 1.
//!
//! Time and memory O(right - left).

pub fn solution(n: i32, left: i64, right: i64) -> Vec<i32> {
    let side = i64::from(n);
    let mut slice = Vec::new();
    for index in left..=right {
        let (row, col) = (index / side, index % side);
        slice.push(row.max(col) as i32 + 1);
    }
    slice
}
