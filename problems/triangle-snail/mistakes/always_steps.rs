//! WRONG: it writes the 1, and takes a step before it first asks whether it has finished.
//!
//! For n = 1 there is no second row to step into.

const DIRECTIONS: [(i32, i32); 3] = [(1, 0), (0, 1), (-1, -1)];

pub fn solution(n: i32) -> Vec<i32> {
    let mut triangle: Vec<Vec<i32>> = (1..=n as usize).map(|width| vec![0; width]).collect();
    triangle[0][0] = 1;
    let (mut row, mut col, mut direction, mut number) = (0, 0, 0, 1);
    // The mistake: this should be `while number < n * (n + 1) / 2`.
    loop {
        row += DIRECTIONS[direction].0;
        col += DIRECTIONS[direction].1;
        number += 1;
        triangle[row as usize][col as usize] = number;
        if number == n * (n + 1) / 2 {
            return triangle.concat();
        }
        let (next_row, next_col) = (row + DIRECTIONS[direction].0, col + DIRECTIONS[direction].1);
        if next_row == n || next_col == n || triangle[next_row as usize][next_col as usize] != 0 {
            direction = (direction + 1) % 3;
        }
    }
}
