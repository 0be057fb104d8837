//! WRONG: it remembers a room only by whether that room itself is sprung.
//!
//! Coming back later with other traps sprung opens other roads, and that visit is thrown away.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone)]
struct Road {
    to: usize,
    time: i32,
    /// Whether this is the way back, which is open only while the road is turned.
    is_backward: bool,
}

pub fn solution(n: i32, start: i32, end: i32, roads: Vec<Vec<i32>>, traps: Vec<i32>) -> i32 {
    let rooms = n as usize + 1;
    let mut exits = vec![Vec::new(); rooms];
    for road in &roads {
        let (from, to, time) = (road[0] as usize, road[1] as usize, road[2]);
        exits[from].push(Road { to, time, is_backward: false });
        exits[to].push(Road { to: from, time, is_backward: true });
    }
    // Each trap has a bit of its own. An ordinary room has 0, which changes no set.
    let mut bit = vec![0_usize; rooms];
    for (index, &trap) in traps.iter().enumerate() {
        bit[trap as usize] = 1 << index;
    }

    // The mistake: a room needs a time for each set of sprung traps, not only two.
    let mut best = vec![[i32::MAX; 2]; rooms];
    let own_state = |room: usize, sprung: usize| usize::from(sprung & bit[room] != 0);
    best[start as usize][0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, start as usize, 0))]);
    while let Some(Reverse((time, room, sprung))) = heap.pop() {
        if room == end as usize {
            return time;
        }
        if time > best[room][own_state(room, sprung)] {
            continue;
        }
        for road in &exits[room] {
            let is_turned = (sprung & bit[room] != 0) != (sprung & bit[road.to] != 0);
            let (arrival, sprung) = (time + road.time, sprung ^ bit[road.to]);
            let state = own_state(road.to, sprung);
            if is_turned == road.is_backward && arrival < best[road.to][state] {
                best[road.to][state] = arrival;
                heap.push(Reverse((arrival, road.to, sprung)));
            }
        }
    }
    unreachable!("the maze always has a way out")
}
