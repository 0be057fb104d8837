//! WRONG: it takes the shortest way to the exit, and then steps out and back until k is used up.
//!
//! A spare `d` or `l` belongs as early as possible, and can lead more than one step away.

pub fn solution(n: i32, m: i32, x: i32, y: i32, r: i32, c: i32, k: i32) -> String {
    let spare = k - (x - r).abs() - (y - c).abs();
    if spare < 0 || spare % 2 != 0 {
        return "impossible".to_string();
    }

    let mut route = String::new();
    for (letter, count) in [("d", r - x), ("l", y - c), ("r", c - y), ("u", x - r)] {
        route += &letter.repeat(count.max(0) as usize);
    }

    // The mistake: the spare moves all come last.
    let ways_out = [("du", r < n), ("lr", c > 1), ("rl", c < m)];
    let (out_and_back, _) = ways_out.iter().find(|(_, is_open)| *is_open).unwrap();
    route + &out_and_back.repeat(spare as usize / 2)
}
