//! WRONG: it returns the first summit that leaves the heap.
//!
//! That has the least intensity, and the lowest number of those in the heap. But a lower summit with
//! the same intensity may still lie behind a point that has not been handled.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

pub fn solution(n: i32, paths: Vec<Vec<i32>>, gates: Vec<i32>, summits: Vec<i32>) -> Vec<i32> {
    let mut paths_from = vec![Vec::new(); n as usize + 1];
    for path in &paths {
        paths_from[path[0] as usize].push((path[1], path[2]));
        paths_from[path[1] as usize].push((path[0], path[2]));
    }

    let summits: HashSet<i32> = summits.into_iter().collect();
    let mut is_done = vec![false; paths_from.len()];
    let mut heap: BinaryHeap<_> = gates.into_iter().map(|gate| Reverse((0, gate))).collect();
    while let Some(Reverse((intensity, point))) = heap.pop() {
        // The mistake: the search must go on until the intensity rises.
        if summits.contains(&point) {
            return vec![point, intensity];
        }
        if !std::mem::replace(&mut is_done[point as usize], true) {
            let onward = paths_from[point as usize].iter();
            heap.extend(onward.map(|&(next, time)| Reverse((intensity.max(time), next))));
        }
    }
    Vec::new()
}
