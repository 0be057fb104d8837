//! TOO SLOW: from every cell, it grows a square until that meets a 0.
//!
//! Inside a large block of ones, each cell looks at up to a million others.

pub fn solution(board: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (board.len(), board[0].len());
    let mut longest = 0;
    for r in 0..rows {
        for c in 0..cols {
            // The mistake: this starts afresh, though the neighbours have seen most of these cells.
            let mut side = 0;
            while r + side < rows
                && c + side < cols
                && (0..=side).all(|k| board[r + side][c + k] == 1 && board[r + k][c + side] == 1)
            {
                side += 1;
            }
            longest = longest.max(side);
        }
    }
    (longest * longest) as i32
}
