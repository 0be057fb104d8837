//! WRONG: Ctrl stops wherever a card lay at the start.
//!
//! A pair that is gone no longer stops the cursor, which makes some ways shorter and some longer.

use std::collections::{HashSet, VecDeque};

type Cell = (i32, i32);

const DIRECTIONS: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cursor: Cell,
    /// Bit k is set while the pair with picture k is on the board.
    left: u32,
    face_up: Option<Cell>,
}

pub fn solution(board: Vec<Vec<i32>>, r: i32, c: i32) -> i32 {
    let mut left = 0;
    for &picture in board.iter().flatten() {
        if picture != 0 {
            left |= 1 << picture;
        }
    }

    let start = State { cursor: (r, c), left, face_up: None };
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, presses)) = queue.pop_front() {
        if state.left == 0 {
            return presses;
        }
        for next in after_one_press(&board, state) {
            if seen.insert(next) {
                queue.push_back((next, presses + 1));
            }
        }
    }
    unreachable!("every board can be cleared")
}

fn after_one_press(board: &[Vec<i32>], state: State) -> Vec<State> {
    let picture = |(row, col): Cell| board[row as usize][col as usize];
    let has_card = |cell: Cell| state.left & (1 << picture(cell)) != 0;
    let mut states = Vec::new();

    for direction in DIRECTIONS {
        let Some(mut cursor) = step(state.cursor, direction) else { continue };
        states.push(State { cursor, ..state });
        // The mistake: this looks at the first board, not at the cards that are left.
        while picture(cursor) == 0 {
            let Some(further) = step(cursor, direction) else { break };
            cursor = further;
        }
        states.push(State { cursor, ..state });
    }

    let here = state.cursor;
    match state.face_up {
        None if has_card(here) => states.push(State { face_up: Some(here), ..state }),
        Some(first) if first != here && picture(first) == picture(here) => {
            let left = state.left & !(1 << picture(here));
            states.push(State { cursor: here, left, face_up: None });
        }
        _ => {}
    }
    states
}

/// The next cell in that direction, if the board has one.
fn step((row, col): Cell, (down, right): Cell) -> Option<Cell> {
    let (row, col) = (row + down, col + right);
    ((0..4).contains(&row) && (0..4).contains(&col)).then_some((row, col))
}
