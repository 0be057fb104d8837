//! 섬의 개수: scan the grid, and each time you step on land, count an island and sink all of it,
//! so that it cannot be counted again. The flood spreads breadth-first, through a queue.
//!
//! Time O(rows × cols); the queue holds only the flood's front.

use std::collections::VecDeque;

const LAND: char = '1';
const WATER: char = '0';

pub fn solution(mut grid: Vec<Vec<char>>) -> i32 {
    let mut islands = 0;
    let mut queue = VecDeque::new();
    for row in 0..grid.len() {
        for col in 0..grid[row].len() {
            if sink(&mut grid, row, col) {
                islands += 1;
                queue.push_back((row, col));
                flood(&mut grid, &mut queue);
            }
        }
    }
    islands
}

/// A cell is sunk as it enters the queue, so none enters twice.
fn flood(grid: &mut [Vec<char>], queue: &mut VecDeque<(usize, usize)>) {
    while let Some((row, col)) = queue.pop_front() {
        // 0 wraps to usize::MAX, which is off the grid like any other index that is too large.
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if sink(grid, row, col) {
                queue.push_back((row, col));
            }
        }
    }
}

/// Turns the cell to water, and tells whether it was land.
fn sink(grid: &mut [Vec<char>], row: usize, col: usize) -> bool {
    match grid.get_mut(row).and_then(|line| line.get_mut(col)) {
        Some(cell) if *cell == LAND => {
            *cell = WATER;
            true
        }
        _ => false,
    }
}
