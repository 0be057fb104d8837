//! TOO SLOW: it measures the pools anew for every column.
//!
//! A pool that spans the land is walked 500 times, which is O(nm²).

use std::collections::VecDeque;

pub fn solution(land: Vec<Vec<i32>>) -> i32 {
    let mut best = 0;
    for col in 0..land[0].len() {
        // The mistake: all that the earlier columns found out is thrown away.
        let mut fresh = land.clone();
        let mut oil = 0;
        for row in 0..land.len() {
            if fresh[row][col] == 1 {
                oil += drain(&mut fresh, row, col);
            }
        }
        best = best.max(oil);
    }
    best
}

/// Measures the pool at this cell, and empties it so that it is never found again.
fn drain(land: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    let mut size = 0;
    let mut queue = VecDeque::from([(row, col)]);
    land[row][col] = 0;
    while let Some((row, col)) = queue.pop_front() {
        size += 1;
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < land.len() && c < land[0].len() && land[r][c] == 1 {
                land[r][c] = 0;
                queue.push_back((r, c));
            }
        }
    }
    size
}
