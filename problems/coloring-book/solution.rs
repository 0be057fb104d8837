//! 카카오프렌즈 컬러링북: scan the picture. Each cell that still has a colour starts a new region,
//! which a breadth-first search over that colour measures and erases.
//!
//! Time and memory O(mn).

use std::collections::VecDeque;

const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn solution(m: i32, n: i32, mut picture: Vec<Vec<i32>>) -> Vec<i32> {
    let mut regions = 0;
    let mut largest = 0;
    for row in 0..m as usize {
        for col in 0..n as usize {
            if picture[row][col] != 0 {
                regions += 1;
                largest = largest.max(erase_region(&mut picture, row, col));
            }
        }
    }
    vec![regions, largest]
}

/// Sets the region of this cell to 0, and returns its size.
fn erase_region(picture: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    let colour = picture[row][col];
    picture[row][col] = 0;
    let mut queue = VecDeque::from([(row, col)]);
    let mut size = 0;
    while let Some((row, col)) = queue.pop_front() {
        size += 1;
        for (down, right) in DIRECTIONS {
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if r < picture.len() && c < picture[0].len() && picture[r][c] == colour {
                // Erasing it now keeps another neighbour from queueing it again.
                picture[r][c] = 0;
                queue.push_back((r, c));
            }
        }
    }
    size
}
