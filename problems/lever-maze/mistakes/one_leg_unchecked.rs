//! WRONG: it checks that the lever can be reached, but not the exit.
//!
//! The -1 of a failed second search is then added to the first leg, as if it were a distance.

use std::collections::VecDeque;

pub fn solution(maps: Vec<String>) -> i32 {
    let grid: Vec<&[u8]> = maps.iter().map(|row| row.as_bytes()).collect();
    let to_lever = distance(&grid, b'S', b'L');
    if to_lever == -1 {
        return -1;
    }
    // The mistake: this search can fail too.
    to_lever + distance(&grid, b'L', b'E')
}

fn distance(grid: &[&[u8]], from: u8, to: u8) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let (row, col) = find(grid, from);
    let mut seen = vec![vec![false; cols]; rows];
    seen[row][col] = true;
    let mut queue = VecDeque::from([(row, col, 0)]);

    while let Some((row, col, steps)) = queue.pop_front() {
        if grid[row][col] == to {
            return steps;
        }
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // A step off the top or the left wraps to a huge index, which is out of range too.
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < rows && col < cols && grid[row][col] != b'X' && !seen[row][col] {
                seen[row][col] = true;
                queue.push_back((row, col, steps + 1));
            }
        }
    }
    -1
}

fn find(grid: &[&[u8]], mark: u8) -> (usize, usize) {
    for (row, cells) in grid.iter().enumerate() {
        if let Some(col) = cells.iter().position(|&cell| cell == mark) {
            return (row, col);
        }
    }
    unreachable!("every map has S, L and E")
}
