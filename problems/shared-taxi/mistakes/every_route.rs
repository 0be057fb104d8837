//! TOO SLOW: it finds the cheapest fares by walking every route that repeats no spot.
//!
//! The answers are right, but the number of routes grows like n! where roads are many.

pub fn solution(n: i32, s: i32, a: i32, b: i32, fares: Vec<Vec<i32>>) -> i32 {
    let spots = n as usize + 1;
    let mut roads = vec![Vec::new(); spots];
    for fare in &fares {
        roads[fare[0] as usize].push((fare[1] as usize, fare[2]));
        roads[fare[1] as usize].push((fare[0] as usize, fare[2]));
    }

    let [shared, to_a, to_b] = [s, a, b].map(|source| {
        let mut cheapest = vec![100_000_000; spots];
        walk(&roads, source as usize, 0, &mut vec![false; spots], &mut cheapest);
        cheapest
    });
    let total = |parting: usize| shared[parting] + to_a[parting] + to_b[parting];
    (1..spots).map(total).min().expect("there are at least three spots")
}

fn walk(
    roads: &[Vec<(usize, i32)>],
    spot: usize,
    paid: i32,
    on_route: &mut [bool],
    cheapest: &mut [i32],
) {
    cheapest[spot] = cheapest[spot].min(paid);
    on_route[spot] = true;
    for &(next, fare) in &roads[spot] {
        // The mistake: a spot is explored anew for each route that leads to it.
        if !on_route[next] {
            walk(roads, next, paid + fare, on_route, cheapest);
        }
    }
    on_route[spot] = false;
}
