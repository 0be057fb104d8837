//! WRONG: it starts with the car facing right.
//!
//! A track that begins downwards then pays for a corner that is not there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const STRAIGHT: i32 = 100;
const CORNER: i32 = 500;

pub fn solution(board: Vec<Vec<i32>>) -> i32 {
    let n = board.len();
    let mut is_settled = vec![vec![[false; 4]; n]; n];
    // The mistake: there should be a second start, facing down.
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0, 0))]);
    while let Some(Reverse((cost, row, col, heading))) = heap.pop() {
        if (row, col) == (n - 1, n - 1) {
            return cost;
        }
        if is_settled[row][col][heading] {
            continue;
        }
        is_settled[row][col][heading] = true;
        for (direction, (down, right)) in STEPS.into_iter().enumerate() {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < n && col < n && board[row][col] == 0 {
                let price = if direction == heading { STRAIGHT } else { STRAIGHT + CORNER };
                heap.push(Reverse((cost + price, row, col, direction)));
            }
        }
    }
    unreachable!("a track can always be built")
}
