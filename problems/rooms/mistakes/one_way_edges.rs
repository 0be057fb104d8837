//! WRONG: it remembers each line only in the direction in which it was drawn.
//!
//! Going back along a line then looks like a new one, and [2, 6] seems to enclose something.

use std::collections::HashSet;

const DIRECTIONS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

pub fn solution(arrows: Vec<i32>) -> i32 {
    let mut here = (0, 0);
    let mut points = HashSet::from([here]);
    let mut edges = HashSet::new();
    for arrow in arrows {
        let (dx, dy) = DIRECTIONS[arrow as usize];
        for _half in 0..2 {
            let next = (here.0 + dx, here.1 + dy);
            points.insert(next);
            // The mistake: (next, here) is the same line.
            edges.insert((here, next));
            here = next;
        }
    }
    (edges.len() + 1 - points.len()) as i32
}
