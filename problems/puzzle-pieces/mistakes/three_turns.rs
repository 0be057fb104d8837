//! WRONG: it turns a piece before each comparison, and does so three times.
//!
//! Three turns do reach the other three positions. But the piece is never tried as it lies.

type Shape = Vec<(i32, i32)>;

pub fn solution(game_board: Vec<Vec<i32>>, table: Vec<Vec<i32>>) -> i32 {
    let mut pieces = shapes(table, 1);
    let mut filled = 0;
    for hole in shapes(game_board, 0) {
        // The mistake: there are four positions, so the range should be 0..4.
        let fits = |piece: &Shape| (1..4).any(|turns| turned(piece, turns) == turned(&hole, 0));
        if let Some(index) = pieces.iter().position(fits) {
            filled += pieces.swap_remove(index).len() as i32;
        }
    }
    filled
}

fn shapes(mut grid: Vec<Vec<i32>>, value: i32) -> Vec<Shape> {
    let side = grid.len() as i32;
    let mut shapes = Vec::new();
    for start in 0..side * side {
        let mut cells = Vec::new();
        collect(&mut grid, value, (start / side, start % side), &mut cells);
        if !cells.is_empty() {
            shapes.push(cells);
        }
    }
    shapes
}

fn collect(grid: &mut [Vec<i32>], value: i32, (row, col): (i32, i32), cells: &mut Shape) {
    let cell = grid.get_mut(row as usize).and_then(|line| line.get_mut(col as usize));
    let Some(cell) = cell.filter(|cell| **cell == value) else { return };
    *cell = 1 - value;
    cells.push((row, col));
    for next in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        collect(grid, value, next, cells);
    }
}

fn turned(cells: &[(i32, i32)], turns: usize) -> Shape {
    let turn = |&cell| (0..turns).fold(cell, |(row, col): (i32, i32), _| (col, -row));
    let mut cells: Shape = cells.iter().map(turn).collect();
    cells.sort_unstable();
    cells.iter().map(|(row, col)| (row - cells[0].0, col - cells[0].1)).collect()
}
