//! 배달 by Dijkstra's algorithm: of all the arrivals not yet handled, the earliest cannot be beaten,
//! since any detour takes longer still. So handle them in order of time, from a heap.
//!
//! Time O(E log E) and memory O(V + E), for V villages and E roads.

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

    let mut quickest = vec![i32::MAX; roads_from.len()];
    quickest[1] = 0;
    let mut arrivals = BinaryHeap::from([Reverse((0, 1))]);
    while let Some(Reverse((now, village))) = arrivals.pop() {
        // A quicker way here was found after this one entered the heap.
        if now > quickest[village] {
            continue;
        }
        for &(next, time) in &roads_from[village] {
            if now + time < quickest[next] {
                quickest[next] = now + time;
                arrivals.push(Reverse((quickest[next], next)));
            }
        }
    }
    quickest.iter().filter(|&&time| time <= k).count() as i32
}
