//! 퍼즐 조각 채우기: a piece must fill a whole hole, so it fits exactly when the two have the same
//! shape. Give each shape one standard form, whatever its place and turn, and match equal forms.
//!
//! Time O(n²) for a side of n, since a shape has at most six cells; memory O(n²).

use std::collections::HashMap;

type Shape = Vec<(i32, i32)>;

pub fn solution(game_board: Vec<Vec<i32>>, table: Vec<Vec<i32>>) -> i32 {
    let mut pieces_left: HashMap<Shape, i32> = HashMap::new();
    for piece in regions(table, 1) {
        *pieces_left.entry(standard_form(piece)).or_default() += 1;
    }

    let mut filled = 0;
    for hole in regions(game_board, 0) {
        let size = hole.len() as i32;
        if let Some(count @ 1..) = pieces_left.get_mut(&standard_form(hole)) {
            *count -= 1;
            filled += size;
        }
    }
    filled
}

/// The groups of touching cells that hold `value`.
fn regions(mut grid: Vec<Vec<i32>>, value: i32) -> Vec<Shape> {
    let side = grid.len();
    let mut regions = Vec::new();
    for start in 0..side * side {
        let mut cells = Vec::new();
        let mut stack = vec![(start / side, start % side)];

        while let Some((row, col)) = stack.pop() {
            if row < side && col < side && grid[row][col] == value {
                grid[row][col] = 1 - value;
                cells.push((row as i32, col as i32));
                // 0 wraps to usize::MAX, which fails the test above.
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                stack.extend([(up, col), (row + 1, col), (row, left), (row, col + 1)]);
            }
        }
        if !cells.is_empty() {
            regions.push(cells);
        }
    }
    regions
}

/// Of the four turns, each sorted and moved so that its first cell is (0, 0), the least.
fn standard_form(mut cells: Shape) -> Shape {
    let mut turns = Vec::new();
    for _ in 0..4 {
        cells = cells.iter().map(|&(row, col)| (col, -row)).collect();
        cells.sort_unstable();
        let (first_row, first_col) = cells[0];
        turns.push(cells.iter().map(|(row, col)| (row - first_row, col - first_col)).collect());
    }
    turns.into_iter().min().unwrap_or_default()
}
