//! 정수 삼각형: the best path down from a cell is the cell plus the better of the two paths below it.
//! Working up from the bottom, both are known, and no cell is at an edge.
//!
//! Time O(n²) for a height of n; memory O(n²).

pub fn solution(triangle: Vec<Vec<i32>>) -> i32 {
    let height = triangle.len();

    // `best[row][col]` is the greatest sum from that cell down. A row of zeros under the bottom
    // lets the last real row be treated like any other.
    let mut best = vec![vec![0; height + 1]; height + 1];
    for row in (0..height).rev() {
        for col in 0..=row {
            best[row][col] = triangle[row][col] + best[row + 1][col].max(best[row + 1][col + 1]);
        }
    }
    best[0][0]
}
