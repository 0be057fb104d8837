//! SLOW, BUT ACCEPTED: it follows a point's paths each time that the point leaves the heap.
//!
//! The answers are right. But a point with 50,000 paths can enter the heap 50,000 times.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(n: i32, paths: Vec<Vec<i32>>, gates: Vec<i32>, summits: Vec<i32>) -> Vec<i32> {
    let mut paths_from = vec![Vec::new(); n as usize + 1];
    for path in &paths {
        let (a, b, time) = (path[0] as usize, path[1] as usize, path[2]);
        paths_from[a].push((b, time));
        paths_from[b].push((a, time));
    }
    for &summit in &summits {
        paths_from[summit as usize].clear();
    }

    let mut intensities = vec![i32::MAX; paths_from.len()];
    let mut heap = BinaryHeap::new();
    for &gate in &gates {
        intensities[gate as usize] = 0;
        heap.push(Reverse((0, gate as usize)));
    }

    while let Some(Reverse((intensity, point))) = heap.pop() {
        // The mistake: an entry that a better one has replaced is not skipped.
        for &(next, time) in &paths_from[point] {
            let longest = intensity.max(time);
            if longest < intensities[next] {
                intensities[next] = longest;
                heap.push(Reverse((longest, next)));
            }
        }
    }

    let courses = summits.iter().map(|&summit| (intensities[summit as usize], summit));
    let (intensity, summit) = courses.min().expect("there is a summit");
    vec![summit, intensity]
}
