//! 배달 by Dijkstra's algorithm: of all the arrivals not yet handled, the earliest cannot be beaten,
//! since any detour takes longer still. So handle them in order of time, from a heap.
//!
//! Time O(roads × log roads), memory O(villages + roads).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(n: i32, road: Vec<Vec<i32>>, k: i32) -> i32 {
    // Villages count from 1, so index 0 stays unused.
    let mut roads_from = vec![Vec::new(); n as usize + 1];
    for row in &road {
        let (a, b, time) = (row[0] as usize, row[1] as usize, row[2]);
        roads_from[a].push((b, time));
        roads_from[b].push((a, time));
    }

    let mut is_reached = vec![false; roads_from.len()];
    let mut arrivals = BinaryHeap::from([Reverse((0, 1))]);
    while let Some(Reverse((now, village))) = arrivals.pop() {
        if now > k || is_reached[village] {
            continue;
        }
        is_reached[village] = true;
        for &(next, time) in &roads_from[village] {
            arrivals.push(Reverse((now + time, next)));
        }
    }
    is_reached.iter().filter(|&&reached| reached).count() as i32
}
