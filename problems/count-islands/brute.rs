//! 섬의 개수 with no search: give each land cell a label of its own. Wherever two neighbours have
//! different labels, both take the smaller. When nothing changes, each island has one label.
//!
//! Time O((rows × cols)²) at worst, on a long winding island; memory O(rows × cols).

use std::collections::HashSet;

pub fn solution(grid: Vec<Vec<char>>) -> i32 {
    let rows = grid.len();
    let cols = grid.first().map_or(0, Vec::len);

    // Water has no label.
    let mut label = vec![vec![None; cols]; rows];
    for row in 0..rows {
        for col in 0..cols {
            if grid[row][col] == '1' {
                label[row][col] = Some(row * cols + col);
            }
        }
    }

    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for row in 0..rows {
            for col in 0..cols {
                if row + 1 < rows {
                    has_changed |= share_label(&mut label, (row, col), (row + 1, col));
                }
                if col + 1 < cols {
                    has_changed |= share_label(&mut label, (row, col), (row, col + 1));
                }
            }
        }
    }

    let different: HashSet<usize> = label.into_iter().flatten().flatten().collect();
    different.len() as i32
}

type Cell = (usize, usize);

/// Tells whether a label changed.
fn share_label(label: &mut [Vec<Option<usize>>], one: Cell, other: Cell) -> bool {
    match (label[one.0][one.1], label[other.0][other.1]) {
        (Some(a), Some(b)) if a != b => {
            label[one.0][one.1] = Some(a.min(b));
            label[other.0][other.1] = Some(a.min(b));
            true
        }
        _ => false,
    }
}
