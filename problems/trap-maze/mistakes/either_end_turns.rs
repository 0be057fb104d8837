//! WRONG: it takes a road for turned when either of its ends is a sprung trap.
//!
//! With both sprung, the road has been turned twice, and points as it did at first.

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

    let mut best = vec![vec![i32::MAX; 1 << traps.len()]; rooms];
    best[start as usize][0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, start as usize, 0))]);
    while let Some(Reverse((time, room, sprung))) = heap.pop() {
        if room == end as usize {
            return time;
        }
        if time > best[room][sprung] {
            continue;
        }
        for road in &exits[room] {
            // The mistake: two turns cancel.
            let is_turned = sprung & (bit[room] | bit[road.to]) != 0;
            let (arrival, sprung) = (time + road.time, sprung ^ bit[road.to]);
            if is_turned == road.is_backward && arrival < best[road.to][sprung] {
                best[road.to][sprung] = arrival;
                heap.push(Reverse((arrival, road.to, sprung)));
            }
        }
    }
    unreachable!("the maze always has a way out")
}
