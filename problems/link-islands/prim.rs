//! 섬 연결하기 by growing one group from island 0: always build the cheapest bridge that leads out of
//! it. This is Prim's algorithm.
//!
//! Time O(m log m) for m bridges, memory O(n + m).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(n: i32, costs: Vec<Vec<i32>>) -> i32 {
    let mut bridges_from = vec![Vec::new(); n as usize];
    for bridge in &costs {
        let (a, b, cost) = (bridge[0] as usize, bridge[1] as usize, bridge[2]);
        bridges_from[a].push((cost, b));
        bridges_from[b].push((cost, a));
    }

    let mut has_joined = vec![false; n as usize];
    let mut offers = BinaryHeap::from([Reverse((0, 0))]);
    let mut total = 0;

    while let Some(Reverse((cost, island))) = offers.pop() {
        // A cheaper bridge may have reached the island since this offer was made.
        if has_joined[island] {
            continue;
        }
        has_joined[island] = true;
        total += cost;
        offers.extend(bridges_from[island].iter().copied().map(Reverse));
    }
    total
}
