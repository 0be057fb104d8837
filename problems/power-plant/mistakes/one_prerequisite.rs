//! WRONG: it keeps one prerequisite for each panel, the last that it read.

use std::collections::VecDeque;

const FAR: i32 = 100_000_000;

pub fn solution(_h: i32, grid: Vec<String>, panels: Vec<Vec<i32>>, seqs: Vec<Vec<i32>>) -> i32 {
    let count = panels.len();
    let travel = travel_times(&grid, &panels);
    // For each panel, the set of those that must be on before it.
    let mut needs = vec![0_usize; count];
    for pair in &seqs {
        // The mistake: `=` forgets the earlier pairs, where `|=` would add to them.
        needs[pair[1] as usize - 1] = 1 << (pair[0] - 1);
    }

    // `best[on][at]` is the least time to switch on the set `on` and stand at panel `at`.
    let mut best = vec![vec![FAR; count]; 1 << count];
    best[0][0] = 0;
    for on in 0..1 << count {
        for (at, times) in travel.iter().enumerate() {
            let spent = best[on][at];
            if spent == FAR {
                continue;
            }
            for next in 0..count {
                if on & (1 << next) == 0 && on & needs[next] == needs[next] {
                    let entry = &mut best[on | (1 << next)][next];
                    *entry = (*entry).min(spent + times[next]);
                }
            }
        }
    }
    best[(1 << count) - 1].iter().copied().min().unwrap_or(FAR)
}

/// The seconds from each panel to each other. All floors are alike, so one map serves them all.
fn travel_times(grid: &[String], panels: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let cols = grid[0].len();
    let cells = grid.concat();
    let lift = cells.find('@').expect("there is a lift");
    let cell_of = |panel: &[i32]| (panel[1] as usize - 1) * cols + panel[2] as usize - 1;
    let from_lift = steps_from(cells.as_bytes(), cols, lift);

    let mut travel = Vec::new();
    for from in panels {
        let steps = steps_from(cells.as_bytes(), cols, cell_of(from));
        let time_to = |to: &Vec<i32>| match (from[0] - to[0]).abs() {
            0 => steps[cell_of(to)],
            floors => steps[lift] + floors + from_lift[cell_of(to)],
        };
        travel.push(panels.iter().map(time_to).collect());
    }
    travel
}

/// The steps to each cell of one floor. Cells are numbered row by row.
fn steps_from(cells: &[u8], cols: usize, start: usize) -> Vec<i32> {
    let rows = cells.len() / cols;
    let mut steps = vec![FAR; cells.len()];
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        let (row, col) = (cell / cols, cell % cols);
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
            if r < rows && c < cols && cells[r * cols + c] != b'#' && steps[r * cols + c] == FAR {
                steps[r * cols + c] = steps[cell] + 1;
                queue.push_back(r * cols + c);
            }
        }
    }
    steps
}
