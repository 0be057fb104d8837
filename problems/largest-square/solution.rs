//! 가장 큰 정사각형 찾기: for each cell, find the side of the largest square that has it as its
//! bottom right corner. That is one more than the least of the sides above, left and above left.
//!
//! Time and memory O(rows × cols).

pub fn solution(board: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (board.len(), board[0].len());
    // `side[r + 1][c + 1]` belongs to `board[r][c]`, so the top and the left have a rim of zeros.
    let mut side = vec![vec![0; cols + 1]; rows + 1];
    let mut longest = 0;
    for r in 0..rows {
        for c in 0..cols {
            if board[r][c] == 1 {
                side[r + 1][c + 1] = 1 + side[r][c + 1].min(side[r + 1][c]).min(side[r][c]);
                longest = longest.max(side[r + 1][c + 1]);
            }
        }
    }
    longest * longest
}
