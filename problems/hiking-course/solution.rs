//! 등산코스 정하기: coming down the same way adds no longer path, so only the way up matters. Run
//! Dijkstra's algorithm from all the gates at once, with the longest path so far in place of the sum.
//!
//! Time O(E log E) for E paths; memory O(n + E).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(n: i32, paths: Vec<Vec<i32>>, gates: Vec<i32>, summits: Vec<i32>) -> Vec<i32> {
    // Points count from 1, so index 0 stays unused.
    let mut paths_from = vec![Vec::new(); n as usize + 1];
    for path in &paths {
        let (a, b, time) = (path[0] as usize, path[1] as usize, path[2]);
        paths_from[a].push((b, time));
        paths_from[b].push((a, time));
    }
    // No course leads on from a summit.
    for &summit in &summits {
        paths_from[summit as usize].clear();
    }

    // Every gate starts at 0, so no way is ever improved by passing through a second gate.
    let mut intensities = vec![i32::MAX; paths_from.len()];
    let mut heap = BinaryHeap::new();
    for &gate in &gates {
        intensities[gate as usize] = 0;
        heap.push(Reverse((0, gate as usize)));
    }

    while let Some(Reverse((intensity, point))) = heap.pop() {
        if intensity > intensities[point] {
            continue;
        }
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
