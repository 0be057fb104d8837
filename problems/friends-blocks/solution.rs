//! 프렌즈4블록: play the game round by round: mark every square of four, and only then remove the
//! marked blocks. Each column is a list from the bottom up, so removing from it is also the fall.
//!
//! Time O((mn)²) at worst, for mn / 4 rounds; memory O(mn).

use std::collections::HashSet;

pub fn solution(m: i32, n: i32, board: Vec<String>) -> i32 {
    let mut columns = vec![Vec::with_capacity(m as usize); n as usize];
    for row in board.iter().rev() {
        for (x, block) in row.chars().enumerate() {
            columns[x].push(block);
        }
    }

    let mut removed = 0;
    loop {
        let marked = blocks_in_squares(&columns);
        if marked.is_empty() {
            return removed;
        }
        removed += marked.len() as i32;
        for (x, column) in columns.iter_mut().enumerate() {
            // From the top down, so that a removal shifts no block that is still to be checked.
            for y in (0..column.len()).rev() {
                if marked.contains(&(x, y)) {
                    column.remove(y);
                }
            }
        }
    }
}

/// The column and the height of each block that is in a square of four equal ones.
fn blocks_in_squares(columns: &[Vec<char>]) -> HashSet<(usize, usize)> {
    let mut marked = HashSet::new();
    for x in 1..columns.len() {
        let (left, right) = (&columns[x - 1], &columns[x]);
        for y in 1..left.len().min(right.len()) {
            if left[y] == right[y] && left[y] == left[y - 1] && left[y] == right[y - 1] {
                marked.extend([(x - 1, y - 1), (x - 1, y), (x, y - 1), (x, y)]);
            }
        }
    }
    marked
}
