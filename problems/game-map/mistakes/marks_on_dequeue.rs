//! TOO SLOW: it marks a cell on leaving the queue, and never skips one that is marked already. So
//! every shortest path to a cell queues it again, and on open ground the number of paths grows
//! exponentially. Its answers are right, so only a limit of time or memory shows it.
//!
//! An open map of only 20×20 has 35 billion shortest paths. It passes every accuracy case and no
//! efficiency case, which scores 69.9.

use std::collections::VecDeque;

pub fn solution(mut maps: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (maps.len(), maps[0].len());
    let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
    while let Some((row, col, cells)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return cells;
        }
        // The mistake: this belongs beside `push_back`.
        maps[row][col] = 0;
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if row < rows && col < cols && maps[row][col] == 1 {
                queue.push_back((row, col, cells + 1));
            }
        }
    }
    -1
}
