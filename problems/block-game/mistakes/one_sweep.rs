//! WRONG: it goes over the board once, from the top down.
//!
//! A block may be covered by one that the sweep meets later, and is then never tried again.

use std::ops::Range;

pub fn solution(mut board: Vec<Vec<i32>>) -> i32 {
    // The mistake: this has to be repeated until it removes nothing.
    sweep(&mut board)
}

/// Tries every box once, and counts the blocks that it removed.
fn sweep(board: &mut [Vec<i32>]) -> i32 {
    let side = board.len();
    let mut removed = 0;
    for top in 0..side {
        for left in 0..side {
            for (bottom, right) in [(top + 2, left + 3), (top + 3, left + 2)] {
                if bottom <= side && right <= side && can_fill(board, top..bottom, left..right) {
                    for row in &mut board[top..bottom] {
                        row[left..right].fill(0);
                    }
                    removed += 1;
                }
            }
        }
    }
    removed
}

/// Whether the box has one whole block, and two gaps that black squares can fall into.
fn can_fill(board: &[Vec<i32>], rows: Range<usize>, columns: Range<usize>) -> bool {
    let mut numbers = Vec::new();
    for row in rows {
        for column in columns.clone() {
            if board[row][column] != 0 {
                numbers.push(board[row][column]);
            } else if board[..row].iter().any(|above| above[column] != 0) {
                return false;
            }
        }
    }
    numbers.len() == 4 && numbers.iter().all(|&number| number == numbers[0])
}
