//! WRONG: its key for a cell is the two numbers, written with nothing between them.
//!
//! (1, 11) and (11, 1) both become "111".

use std::collections::HashMap;

type Cell = (i32, i32);

pub fn solution(points: Vec<Vec<i32>>, routes: Vec<Vec<i32>>) -> i32 {
    let paths: Vec<Vec<Cell>> = routes.iter().map(|route| walk(&points, route)).collect();
    let duration = paths.iter().map(Vec::len).max().unwrap_or(0);

    let mut risks = 0;
    for second in 0..duration {
        let mut robots_at = HashMap::new();
        // A robot whose path has ended has left.
        for &cell in paths.iter().filter_map(|path| path.get(second)) {
            // The mistake: different cells can share this key.
            *robots_at.entry(format!("{}{}", cell.0, cell.1)).or_insert(0) += 1;
        }
        risks += robots_at.values().filter(|&&robots| robots >= 2).count();
    }
    risks as i32
}

/// The robot's cell in each second, from 0 to its last arrival.
fn walk(points: &[Vec<i32>], route: &[i32]) -> Vec<Cell> {
    let cell_of = |point: i32| (points[point as usize - 1][0], points[point as usize - 1][1]);
    let (mut row, mut col) = cell_of(route[0]);
    let mut path = vec![(row, col)];
    for &point in &route[1..] {
        let (to_row, to_col) = cell_of(point);
        while (row, col) != (to_row, to_col) {
            if row != to_row {
                row += (to_row - row).signum();
            } else {
                col += (to_col - col).signum();
            }
            path.push((row, col));
        }
    }
    path
}
