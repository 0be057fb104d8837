//! WRONG: it counts only the grid's own points.
//!
//! Two diagonals of one square cross in its middle. [1, 4, 7] closes a triangle there, without ever
//! returning to a point.

use std::collections::HashSet;

const DIRECTIONS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

pub fn solution(arrows: Vec<i32>) -> i32 {
    let mut here = (0, 0);
    let mut points = HashSet::from([here]);
    let mut edges = HashSet::new();
    for arrow in arrows {
        let (dx, dy) = DIRECTIONS[arrow as usize];
        // The mistake: one step skips the middle, where another line may cross.
        let next = (here.0 + dx, here.1 + dy);
        points.insert(next);
        edges.insert((here.min(next), here.max(next)));
        here = next;
    }
    (edges.len() + 1 - points.len()) as i32
}
