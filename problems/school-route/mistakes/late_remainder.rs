//! WRONG: it counts in a `u64`, and takes the remainder once, at the end.
//!
//! That works in Python. Here the count overflows from about 35 × 35 cells on.

pub fn solution(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> i32 {
    let mut routes = vec![0_u64; m as usize + 1];
    routes[1] = 1;
    for y in 1..=n {
        for x in 1..=m as usize {
            let is_flooded = puddles.contains(&vec![x as i32, y]);
            // The mistake: the remainder belongs in this line.
            routes[x] = if is_flooded { 0 } else { routes[x] + routes[x - 1] };
        }
    }
    (routes[m as usize] % 1_000_000_007) as i32
}
