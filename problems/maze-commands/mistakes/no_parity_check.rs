//! TOO SLOW: a depth-first search that drops a route only when the exit is too far away.
//!
//! It finds a route at once if there is one. With an odd number of spare moves there is none, and
//! it tries exponentially many to learn that.

/// Each letter with its change of row and of column, in alphabetical order.
const MOVES: [(char, i32, i32); 4] = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];

pub fn solution(n: i32, m: i32, x: i32, y: i32, r: i32, c: i32, k: i32) -> String {
    let mut stack = vec![(x, y, String::new())];
    while let Some((row, column, route)) = stack.pop() {
        let moves_left = k - route.len() as i32;
        // The mistake: nothing asks whether the spare moves are even.
        if (row - r).abs() + (column - c).abs() > moves_left {
            continue;
        }
        if moves_left == 0 {
            return route;
        }

        for (letter, down, right) in MOVES.into_iter().rev() {
            if (1..=n).contains(&(row + down)) && (1..=m).contains(&(column + right)) {
                stack.push((row + down, column + right, format!("{route}{letter}")));
            }
        }
    }
    "impossible".to_string()
}
