//! WRONG: one breadth-first sweep from the corner, over land and water alike. It gives a new label
//! on stepping from water to land, keeps the smaller label where two meet, and returns the largest
//! label. This is our rebuilding of a BFS from blog posts: it looks like a flood fill and passes
//! both examples. But where labels meet only two cells are mended, the corner's label is given out
//! twice, and the largest label is no count of the labels.
//!
//! It returns -1 for the grid 0, which has no island, and 1 for 101.

use std::collections::VecDeque;

const UNSEEN: i32 = 0;
const WATER: i32 = -1;

pub fn solution(grid: Vec<Vec<char>>) -> i32 {
    let Some(&corner) = grid.first().and_then(|line| line.first()) else { return 0 };
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut labels = vec![vec![UNSEEN; cols]; rows];
    labels[0][0] = if corner == '1' { 1 } else { WATER };
    let mut last_label = 0;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, col)) = queue.pop_front() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(row, col + 1), (row + 1, col), (row, left), (up, col)] {
            let Some(&there) = labels.get(r).and_then(|line| line.get(c)) else { continue };
            let here = labels[row][col];
            if there == UNSEEN {
                queue.push_back((r, c));
                labels[r][c] = match (grid[r][c], here) {
                    ('0', _) => WATER,
                    (_, WATER) => {
                        last_label += 1;
                        last_label
                    }
                    _ => here,
                };
            } else if here != there && here != WATER && there != WATER {
                // The mistake: every other cell with the larger label keeps it.
                (labels[row][col], labels[r][c]) = (here.min(there), here.min(there));
                last_label -= i32::from(here.max(there) == last_label);
            }
        }
    }
    labels.into_iter().flatten().max().unwrap_or(0)
}
