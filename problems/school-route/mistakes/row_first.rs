//! WRONG: it reads a puddle as [row, column].
//!
//! A puddle is [x, y], like the school at (m, n). The example's [2, 2] reads the same either way.

pub fn solution(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> i32 {
    let mut routes = vec![0; m as usize + 1];
    routes[1] = 1;
    for y in 1..=n {
        for x in 1..=m as usize {
            // The mistake: x and y have changed places.
            let is_flooded = puddles.contains(&vec![y, x as i32]);
            routes[x] = if is_flooded { 0 } else { (routes[x] + routes[x - 1]) % 1_000_000_007 };
        }
    }
    routes[m as usize]
}
