//! WRONG: it writes an X into each empty cell.
//!
//! The story names eight kinds of block, but the limits allow A to Z. A square of X never goes.

use std::collections::HashSet;

// The mistake: this can be a block.
const EMPTY: char = 'X';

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
    let mut blocks: Vec<char> = board.iter().map(|row| row[col]).collect();
    blocks.retain(|&block| block != EMPTY);
    for row in board.iter_mut().rev() {
        row[col] = blocks.pop().unwrap_or(EMPTY);
    }
}
