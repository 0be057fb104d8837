//! WRONG: the loop over the spot in between is the innermost.
//!
//! A pair is then settled before the fares that it is built from, and long routes are missed.

/// More than any answer, and small enough for three of it to fit an `i32`.
const NO_ROUTE: i32 = 100_000_000;

pub fn solution(n: i32, s: i32, a: i32, b: i32, fares: Vec<Vec<i32>>) -> i32 {
    let (s, a, b) = (s as usize - 1, a as usize - 1, b as usize - 1);
    let cost = cheapest_fares(n as usize, &fares);
    let total = |parting: usize| cost[s][parting] + cost[parting][a] + cost[parting][b];
    (0..n as usize).map(total).min().expect("there are at least three spots")
}

/// The cheapest fare between any two spots, which are numbered from 0 here.
fn cheapest_fares(n: usize, fares: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let mut cost = vec![vec![NO_ROUTE; n]; n];
    for (spot, row) in cost.iter_mut().enumerate() {
        row[spot] = 0;
    }
    for fare in fares {
        let (c, d) = (fare[0] as usize - 1, fare[1] as usize - 1);
        cost[c][d] = fare[2];
        cost[d][c] = fare[2];
    }

    for from in 0..n {
        for to in 0..n {
            // The mistake: this loop must be the outermost.
            for via in 0..n {
                cost[from][to] = cost[from][to].min(cost[from][via] + cost[via][to]);
            }
        }
    }
    cost
}
