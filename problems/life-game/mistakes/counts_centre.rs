//! WRONG: the cell counts as its own neighbour. Summing the whole 3×3 block is the shortest loop,
//! and it is right for every dead cell, which adds nothing to the sum.
//!
//! `judge stress --seed 1` found the board 010/001/001 at [1, 2]. The live cell has two neighbours
//! and dies; this counts three and returns 1.

pub fn solution(_n: i32, board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    position.iter().map(|cell| next_state(&board, cell[0] as usize, cell[1] as usize)).collect()
}

fn next_state(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let cols = col.saturating_sub(1)..board[0].len().min(col + 2);
    // The mistake: board[row][col] is never taken out again.
    let neighbours: i32 = board[rows].iter().flat_map(|line| &line[cols.clone()]).sum();
    i32::from(matches!((board[row][col], neighbours), (1, 3 | 4) | (0, 2)))
}
