//! 카드 짝 맞추기: every key press costs 1, so search breadth-first over the states of the game: the
//! cursor, the pictures that are left, and the card that lies face up. Turning two different cards
//! only wastes presses, so the search never does.
//!
//! Time and memory O(2ᵖ · p · 16) for p pairs.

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
        // With Ctrl, the cursor goes on to a card or to the edge.
        while !has_card(cursor) {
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
