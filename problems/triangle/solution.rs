//! 정수 삼각형: the best path down from a cell is the cell plus the better of the two paths below it.
//! Working up from the bottom, both are known, and no cell is at an edge.
//!
//! Time O(n²) for a height of n; memory O(n) besides the input.

pub fn solution(triangle: Vec<Vec<i32>>) -> i32 {
    // A row of zeros under the bottom lets the last real row be treated like any other.
    let mut best_below = vec![0; triangle.len() + 1];

    for row in triangle.iter().rev() {
        let pairs = best_below.windows(2);
        best_below = row.iter().zip(pairs).map(|(cell, two)| cell + two[0].max(two[1])).collect();
    }
    best_below[0]
}
