//! WRONG: land joins diagonally too. Two loops over -1..=1 are quicker to write than four
//! directions, and they are what the life game needs.
//!
//! `judge stress --seed 1` found the grid 01/10, which has two islands; this returns 1.

pub fn solution(mut grid: Vec<Vec<char>>) -> i32 {
    let cols = grid.first().map_or(0, Vec::len);
    let cells = (0..grid.len()).flat_map(|row| (0..cols).map(move |col| (row, col)));
    cells.filter(|&(row, col)| sink(&mut grid, row, col)).count() as i32
}

/// Sinks the island at this cell, and tells whether there was one.
fn sink(grid: &mut [Vec<char>], row: usize, col: usize) -> bool {
    let Some(cell @ '1') = grid.get_mut(row).and_then(|line| line.get_mut(col)) else {
        return false;
    };
    *cell = '0';
    // The mistake: eight neighbours.
    for down in -1..=1 {
        for right in -1..=1 {
            sink(grid, row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        }
    }
    true
}
