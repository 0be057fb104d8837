//! WRONG: `row - 1` on a `usize`. In Java or C++ you step first and check `>= 0` after, and the
//! habit carries over. In Rust the step itself overflows: a panic here, where overflow is checked.
//!
//! `judge stress --seed 1` found the map [[1, 1]]. The answer is 2; this panics on its first step.

use std::collections::VecDeque;

pub fn solution(mut maps: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (maps.len(), maps[0].len());
    let mut queue = VecDeque::from([(0, 0, 1)]);
    maps[0][0] = 0;
    while let Some((row, col, cells)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return cells;
        }
        // The mistake.
        for (row, col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
            if row < rows && col < cols && maps[row][col] == 1 {
                maps[row][col] = 0;
                queue.push_back((row, col, cells + 1));
            }
        }
    }
    -1
}
