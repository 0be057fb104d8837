//! 방의 개수: by Euler's formula, a connected drawing encloses edges - points + 1 rooms. Diagonals
//! can cross between the grid's points, so each move is taken in two halves, which makes every
//! crossing a point.
//!
//! Expected time O(n); memory O(n).

use std::collections::HashSet;

/// Clockwise from straight up.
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
            // With its ends in order, an edge is the same whichever way it was drawn.
            edges.insert((here.min(next), here.max(next)));
            here = next;
        }
    }
    (edges.len() + 1 - points.len()) as i32
}
