//! TOO SLOW: it runs a whole search from each gate.
//!
//! There can be thousands of gates, and each search may cover the whole mountain.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(n: i32, paths: Vec<Vec<i32>>, gates: Vec<i32>, summits: Vec<i32>) -> Vec<i32> {
    let mut paths_from = vec![Vec::new(); n as usize + 1];
    for path in &paths {
        paths_from[path[0] as usize].push((path[1] as usize, path[2]));
        paths_from[path[1] as usize].push((path[0] as usize, path[2]));
    }
    summits.iter().for_each(|&summit| paths_from[summit as usize].clear());

    let mut best = (i32::MAX, 0);
    // The mistake: the answer does not name the gate, so one search can start from them all.
    for gate in gates {
        let mut intensities = vec![i32::MAX; paths_from.len()];
        let mut heap = BinaryHeap::from([Reverse((0, gate as usize))]);
        while let Some(Reverse((intensity, point))) = heap.pop() {
            if intensity < intensities[point] {
                intensities[point] = intensity;
                let onward = paths_from[point].iter();
                heap.extend(onward.map(|&(next, time)| Reverse((intensity.max(time), next))));
            }
        }
        best = summits.iter().map(|&it| (intensities[it as usize], it)).fold(best, Ord::min);
    }
    vec![best.1, best.0]
}
