//! 게임 맵 최단거리: breadth-first search visits cells in order of distance, so the first visit to
//! a cell is by a shortest path. Write down its distance as it enters the queue, and it enters once.
//!
//! Time O(rows × cols); memory O(rows × cols).

use std::collections::VecDeque;

const OPEN: i32 = 1;
/// Also the answer, if the goal is never reached.
const UNREACHED: i32 = -1;
const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn solution(maps: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (maps.len(), maps[0].len());
    let mut distance = vec![vec![UNREACHED; cols]; rows];
    // A path is measured in cells, and the start is one of them.
    distance[0][0] = 1;
    let mut queue = VecDeque::from([(0, 0)]);

    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in STEPS {
            // The step is taken in `i32`, since a `usize` cannot go below 0.
            let (r, c) = (row as i32 + down, col as i32 + right);
            if r < 0 || r >= rows as i32 || c < 0 || c >= cols as i32 {
                continue;
            }
            let (r, c) = (r as usize, c as usize);
            if maps[r][c] == OPEN && distance[r][c] == UNREACHED {
                distance[r][c] = distance[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    distance[rows - 1][cols - 1]
}
