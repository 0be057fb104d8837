//! 방문 길이: walk the commands, and keep a set of the roads used. A road is its two ends with the
//! smaller first, so that it is the same road in both directions.
//!
//! Time O(n); memory O(1), as there are only 220 roads.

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
        roads.insert((here.min(next), here.max(next)));
        here = next;
    }
    roads.len() as i32
}
