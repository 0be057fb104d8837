//! 경주로 건설: the price of a step depends on the step before it, so a state is a cell together with
//! the direction in which it was entered. Dijkstra's algorithm finds the cheapest way over those.
//!
//! Time O(N² log N); memory O(N²).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const STRAIGHT: i32 = 100;
const CORNER: i32 = 500;

pub fn solution(board: Vec<Vec<i32>>) -> i32 {
    let n = board.len();
    let mut is_settled = vec![vec![[false; 4]; n]; n];
    // Starting both to the right and downwards makes the first step free of a corner.
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0, 0)), Reverse((0, 0, 0, 1))]);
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
