//! WRONG: it goes on from the newest stop, which makes the search depth-first.
//!
//! That finds a way to the goal whenever there is one, but not always the shortest.

use std::collections::VecDeque;

type Cell = (usize, usize);

const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn solution(board: Vec<String>) -> i32 {
    let (start, goal) = (find(&board, 'R'), find(&board, 'G'));
    let mut has_stopped = vec![vec![false; board[0].len()]; board.len()];
    has_stopped[start.0][start.1] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    // The mistake: the oldest stop, at the front, has to come first.
    while let Some((cell, moves)) = queue.pop_back() {
        if cell == goal {
            return moves;
        }
        for direction in DIRECTIONS {
            let (row, col) = slide(&board, cell, direction);
            if !has_stopped[row][col] {
                has_stopped[row][col] = true;
                queue.push_back(((row, col), moves + 1));
            }
        }
    }
    -1
}

/// Where the robot stops. A step off the top or the left wraps to a huge index, so one test serves.
fn slide(board: &[String], from: Cell, (down, right): (isize, isize)) -> Cell {
    let (mut row, mut col) = from;
    loop {
        let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if r >= board.len() || c >= board[0].len() || board[r].as_bytes()[c] == b'D' {
            return (row, col);
        }
        (row, col) = (r, c);
    }
}

fn find(board: &[String], mark: char) -> Cell {
    let row = board.iter().position(|line| line.contains(mark)).expect("the mark is on the board");
    (row, board[row].find(mark).expect("this row has the mark"))
}
