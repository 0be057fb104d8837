//! WRONG: it counts the points that it steps onto, and not the roads.
//!
//! A new road may lead to an old point. "URDLLUR" uses seven roads, and reaches six points.

use std::collections::HashSet;

const EDGE: i32 = 5;

pub fn solution(dirs: String) -> i32 {
    let mut points = HashSet::new();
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
        // The mistake: up to four different roads end at this point.
        points.insert(next);
        here = next;
    }
    points.len() as i32
}
