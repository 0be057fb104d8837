//! WRONG: it gives every dry cell of the top row and the left column one route.
//!
//! Those cells can be reached from one side only, so all that lie behind a puddle have none.

pub fn solution(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> i32 {
    let (width, height) = (m as usize, n as usize);
    let mut routes = vec![vec![0; width]; height];
    for y in 0..height {
        for x in 0..width {
            if puddles.contains(&vec![x as i32 + 1, y as i32 + 1]) {
                continue;
            }
            // The mistake: an edge cell has as many routes as the cell before it, which may be 0.
            routes[y][x] = if x == 0 || y == 0 {
                1
            } else {
                (routes[y - 1][x] + routes[y][x - 1]) % 1_000_000_007
            };
        }
    }
    routes[height - 1][width - 1]
}
