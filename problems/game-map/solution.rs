//! 게임 맵 최단거리: breadth-first search visits cells in order of distance, so the first visit to
//! the goal is by a shortest path. Wall up each cell as it enters the queue, and it enters once.
//!
//! Time O(rows × cols); the queue holds only the search's front.

use std::collections::VecDeque;

const WALL: i32 = 0;
const OPEN: i32 = 1;

pub fn solution(mut maps: Vec<Vec<i32>>) -> i32 {
    let goal = (maps.len() - 1, maps[0].len() - 1);
    let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
    maps[0][0] = WALL;
    while let Some((row, col, cells)) = queue.pop_front() {
        if (row, col) == goal {
            return cells;
        }
        // 0 wraps to usize::MAX, which `get_mut` refuses.
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if let Some(cell @ &mut OPEN) = maps.get_mut(row).and_then(|line| line.get_mut(col)) {
                *cell = WALL;
                queue.push_back((row, col, cells + 1));
            }
        }
    }
    -1
}
