//! TOO SLOW: it tries every order of the panels that keeps the rules.
//!
//! With 15 panels and few rules, that is hundreds of billions of orders.

use std::collections::VecDeque;

const FAR: i32 = 100_000_000;

pub fn solution(_h: i32, grid: Vec<String>, panels: Vec<Vec<i32>>, seqs: Vec<Vec<i32>>) -> i32 {
    let count = panels.len();
    let travel = travel_times(&grid, &panels);
    // For each panel, the set of those that must be on before it.
    let mut needs = vec![0_usize; count];
    for pair in &seqs {
        needs[pair[1] as usize - 1] |= 1 << (pair[0] - 1);
    }

    time_left(&travel, &needs, 0, 0)
}

// The mistake: the result depends only on `on` and `at`, and is worked out again each time.
fn time_left(travel: &[Vec<i32>], needs: &[usize], on: usize, at: usize) -> i32 {
    let ready =
        (0..needs.len()).filter(|&next| on & (1 << next) == 0 && on & needs[next] == needs[next]);
    let times =
        ready.map(|next| travel[at][next] + time_left(travel, needs, on | (1 << next), next));
    times.min().unwrap_or(0)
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
