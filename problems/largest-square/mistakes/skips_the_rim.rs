//! WRONG: it looks for the best side only from the second row and column on.
//!
//! A board whose ones are all in the first row or column, such as [[1]], then gives 0.

pub fn solution(mut board: Vec<Vec<i32>>) -> i32 {
    // The mistake: a 1 that the loops never visit is a square too.
    let mut longest = 0;
    for r in 1..board.len() {
        for c in 1..board[0].len() {
            if board[r][c] == 1 {
                board[r][c] += board[r - 1][c].min(board[r][c - 1]).min(board[r - 1][c - 1]);
                longest = longest.max(board[r][c]);
            }
        }
    }
    longest * longest
}
