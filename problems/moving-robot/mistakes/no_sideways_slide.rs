//! WRONG: it moves the robot like a car, only along its own length.
//!
//! The robot can slide sideways too, in one second where two turns take two.

use std::collections::{HashSet, VecDeque};

type Cell = (i32, i32);
/// The upper or left cell comes first, so that each position has one name.
type Robot = (Cell, Cell);

pub fn solution(board: Vec<Vec<i32>>) -> i32 {
    let last = board.len() as i32 - 1;
    let start = ((0, 0), (0, 1));
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((robot, seconds)) = queue.pop_front() {
        if robot.1 == (last, last) {
            return seconds;
        }
        for next in moves(&board, robot) {
            if seen.insert(next) {
                queue.push_back((next, seconds + 1));
            }
        }
    }
    unreachable!("the robot can always reach the goal")
}

fn moves(board: &[Vec<i32>], (a, b): Robot) -> Vec<Robot> {
    let inside = 0..board.len() as i32;
    let is_free = |(row, col): Cell| {
        inside.contains(&row) && inside.contains(&col) && board[row as usize][col as usize] == 0
    };

    let mut moves = Vec::new();
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let (next_a, next_b) = ((a.0 + down, a.1 + right), (b.0 + down, b.1 + right));
        let is_sideways = next_a != b && next_b != a;
        if is_free(next_a) && is_free(next_b) {
            // The mistake: the slide is allowed in both branches.
            if is_sideways {
                moves.push((a.min(next_a), a.max(next_a)));
                moves.push((b.min(next_b), b.max(next_b)));
            } else {
                moves.push((next_a, next_b));
            }
        }
    }
    moves
}
