//! WRONG: it remembers each road in the direction in which it was walked.
//!
//! "UD" then counts one road twice.

use std::collections::HashSet;

const EDGE: i32 = 5;

pub fn solution(dirs: String) -> i32 {
    let mut roads = HashSet::new();
    let mut here: (i32, i32) = (0, 0);
    for command in dirs.chars() {
        let (x, y) = here;
        let next = match command {
            'U' => (x, y + 1),
            'D' => (x, y - 1),
            'R' => (x + 1, y),
            _ => (x - 1, y),
        };
        if next.0.abs() > EDGE || next.1.abs() > EDGE {
            continue;
        }
        // The mistake: (here, next) and (next, here) are the same road.
        roads.insert((here, next));
        here = next;
    }
    roads.len() as i32
}
