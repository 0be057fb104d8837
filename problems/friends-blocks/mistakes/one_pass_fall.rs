//! WRONG: it lets blocks fall in one pass from the top, by swapping each with a gap below it.
//!
//! Only the lowest block of a pile gets down that way. Those above it have been passed already.

use std::collections::HashSet;

const EMPTY: char = '.';

pub fn solution(m: i32, n: i32, board: Vec<String>) -> i32 {
    let (rows, cols) = (m as usize, n as usize);
    let mut board: Vec<Vec<char>> = board.iter().map(|row| row.chars().collect()).collect();
    let mut removed = 0;
    loop {
        let mut marked = HashSet::new();
        for row in 1..rows {
            for col in 1..cols {
                let square = [(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)];
                let kind = board[row][col];
                if kind != EMPTY && square.iter().all(|&(r, c)| board[r][c] == kind) {
                    marked.extend(square);
                }
            }
        }
        if marked.is_empty() {
            return removed;
        }
        removed += marked.len() as i32;
        for (row, col) in marked {
            board[row][col] = EMPTY;
        }
        for col in 0..cols {
            fall(&mut board, col);
        }
    }
}

fn fall(board: &mut [Vec<char>], col: usize) {
    // The mistake: one pass is not enough.
    for row in 1..board.len() {
        if board[row][col] == EMPTY {
            board[row][col] = board[row - 1][col];
            board[row - 1][col] = EMPTY;
        }
    }
}
