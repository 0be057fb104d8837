//! WRONG: it takes the first cell that it finds for the left end of the pool.
//!
//! That cell is in the top row of the pool, and lower rows may reach further left.

use std::collections::VecDeque;

pub fn solution(mut land: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (land.len(), land[0].len());
    let mut oil_by_column = vec![0; cols];
    for row in 0..rows {
        for col in 0..cols {
            if land[row][col] == 1 {
                let pool = drain(&mut land, row, col);
                for oil in &mut oil_by_column[pool.left..=pool.right] {
                    *oil += pool.size;
                }
            }
        }
    }
    oil_by_column.into_iter().max().unwrap_or(0)
}

struct Pool {
    size: i32,
    left: usize,
    right: usize,
}

/// Measures the pool at this cell, and empties it so that it is never found again.
fn drain(land: &mut [Vec<i32>], row: usize, col: usize) -> Pool {
    let mut pool = Pool { size: 0, left: col, right: col };
    let mut queue = VecDeque::from([(row, col)]);
    land[row][col] = 0;
    while let Some((row, col)) = queue.pop_front() {
        pool.size += 1;
        // The mistake: `pool.left` is never lowered.
        pool.right = pool.right.max(col);
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < land.len() && c < land[0].len() && land[r][c] == 1 {
                land[r][c] = 0;
                queue.push_back((r, c));
            }
        }
    }
    pool
}
