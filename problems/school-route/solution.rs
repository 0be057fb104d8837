//! 등굣길: a route enters a cell from the left or from above, so a cell's count is the sum of those
//! two. A puddle's count is 0.
//!
//! Time O(m × n); memory O(m × n).

const MODULUS: i32 = 1_000_000_007;

pub fn solution(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> i32 {
    let (width, height) = (m as usize, n as usize);
    let mut is_flooded = vec![vec![false; width + 1]; height + 1];
    for puddle in &puddles {
        let (x, y) = (puddle[0] as usize, puddle[1] as usize);
        is_flooded[y][x] = true;
    }

    // One row serves for all: before its update, `routes[x]` is the count of the cell above.
    // Place 0 lies left of the grid, and stays 0.
    let mut routes = vec![0; width + 1];
    routes[1] = 1;
    for row in &is_flooded[1..] {
        for x in 1..=width {
            // Two remainders add up to less than i32::MAX.
            routes[x] = if row[x] { 0 } else { (routes[x] + routes[x - 1]) % MODULUS };
        }
    }
    routes[width]
}
