//! WRONG: the board wraps at its edges. A remainder makes every index valid and ends the panics,
//! and many life programs do run on a torus. This board has real edges.
//!
//! `judge stress --seed 1` found the board 100/000/111 at [0, 0]. The corner has no neighbours and
//! dies; this sees the bottom row and returns 1.

pub fn solution(_n: i32, board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    position.iter().map(|cell| next_state(&board, cell[0] as usize, cell[1] as usize)).collect()
}

fn next_state(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let (height, width) = (board.len(), board[0].len());
    let mut neighbours = -board[row][col];
    for r in [row + height - 1, row, row + 1] {
        for c in [col + width - 1, col, col + 1] {
            // The mistake.
            neighbours += board[r % height][c % width];
        }
    }
    i32::from(matches!((board[row][col], neighbours), (1, 3 | 4) | (0, 2)))
}
