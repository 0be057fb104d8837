//! WRONG: Conway's rule. The title says "life game", so it is tempting to skip the statement and
//! write the famous rule: survive with 2 or 3, be born with 3. Here it is 3 or 4, and 2.
//!
//! `judge stress --seed 1` found the board 000/001/010 at [1, 1]. The dead centre has two
//! neighbours, so it is born; this returns 0.

pub fn solution(_n: i32, board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    position.iter().map(|cell| next_state(&board, cell[0] as usize, cell[1] as usize)).collect()
}

fn next_state(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let cols = col.saturating_sub(1)..board[0].len().min(col + 2);
    let block: i32 = board[rows].iter().flat_map(|line| &line[cols.clone()]).sum();
    // The mistake.
    i32::from(matches!((board[row][col], block - board[row][col]), (1, 2 | 3) | (0, 3)))
}
