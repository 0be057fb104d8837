//! 삼각 달팽이: push the rows to the left, so that the spiral goes down, right and up-left in turn.
//! Its straight stretches have n, n - 1, ..., 1 cells, so no step has to look for a wall.
//!
//! Time O(n²); memory O(n²).

const DIRECTIONS: [(i32, i32); 3] = [(1, 0), (0, 1), (-1, -1)];

pub fn solution(n: i32) -> Vec<i32> {
    let n = n as usize;
    let mut triangle: Vec<Vec<i32>> = (1..=n).map(|width| vec![0; width]).collect();

    // Start just above the top, so that every cell is a step and then a write.
    let (mut row, mut col) = (-1, 0);
    let mut number = 0;
    for stretch in 0..n {
        let (row_step, col_step) = DIRECTIONS[stretch % 3];
        for _ in 0..n - stretch {
            row += row_step;
            col += col_step;
            number += 1;
            triangle[row as usize][col as usize] = number;
        }
    }
    triangle.concat()
}
