//! 빛의 경로 사이클: a state is a cell and the heading with which light enters it. Each state has one
//! next state and one before it, so the states fall into separate cycles. Follow the light from
//! each state that has not been seen, until it is back.
//!
//! Time O(c log c) for c cells, of which the walking is O(c); memory O(c).

/// Up, right, down and left: the next one is a right turn.
const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn solution(grid: Vec<String>) -> Vec<i32> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut is_seen = vec![vec![[false; 4]; cols]; rows];
    let mut lengths = Vec::new();
    for row in 0..rows {
        for col in 0..cols {
            for heading in 0..4 {
                let length = follow(&grid, &mut is_seen, (row, col, heading));
                if length > 0 {
                    lengths.push(length);
                }
            }
        }
    }
    lengths.sort_unstable();
    lengths
}

/// Marks the cycle through this state, and returns its length: 0 if it was marked before.
fn follow(grid: &[String], is_seen: &mut [Vec<[bool; 4]>], start: (usize, usize, usize)) -> i32 {
    let (mut row, mut col, mut heading) = start;
    let mut length = 0;
    while !is_seen[row][col][heading] {
        is_seen[row][col][heading] = true;
        length += 1;
        heading = match grid[row].as_bytes()[col] {
            b'R' => (heading + 1) % 4,
            b'L' => (heading + 3) % 4,
            _ => heading,
        };
        let (down, right) = STEPS[heading];
        row = (row as i32 + down).rem_euclid(grid.len() as i32) as usize;
        col = (col as i32 + right).rem_euclid(grid[0].len() as i32) as usize;
    }
    length
}
