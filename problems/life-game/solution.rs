//! 생명 게임: a cell's next state depends only on its own 3×3 block, so look at the asked cells
//! alone and never build the next board. Clamp the block to the board, and edges need no cases.
//!
//! Time O(n), memory O(1) besides the answer.

pub fn solution(_n: i32, board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    position.iter().map(|cell| next_state(&board, cell[0] as usize, cell[1] as usize)).collect()
}

/// This is not Conway's rule.
fn next_state(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    match (board[row][col], live_neighbours(board, row, col)) {
        (1, 3 | 4) | (0, 2) => 1,
        _ => 0,
    }
}

fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let cols = col.saturating_sub(1)..board[0].len().min(col + 2);
    let block: i32 = board[rows].iter().flat_map(|line| &line[cols.clone()]).sum();
    block - board[row][col]
}
