//! WRONG: it looks above and to the left, but not above left.
//!
//! Those two squares leave the far corner unchecked, so [[0, 1], [1, 1]] gives 4.

pub fn solution(board: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (board.len(), board[0].len());
    let mut side = vec![vec![0; cols + 1]; rows + 1];
    let mut longest = 0;
    for r in 0..rows {
        for c in 0..cols {
            if board[r][c] == 1 {
                // The mistake: `side[r][c]` is missing.
                side[r + 1][c + 1] = 1 + side[r][c + 1].min(side[r + 1][c]);
                longest = longest.max(side[r + 1][c + 1]);
            }
        }
    }
    longest * longest
}
