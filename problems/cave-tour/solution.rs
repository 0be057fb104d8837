//! 동굴 탐험: a room can be entered once its parent, as seen from room 0, and its required room have
//! been. Those are the arrows of a directed graph, and a tour exists if it has a topological order.
//!
//! Time and memory O(n).

use std::collections::VecDeque;

pub fn solution(n: i32, path: Vec<Vec<i32>>, order: Vec<Vec<i32>>) -> bool {
    let n = n as usize;
    let mut later = children(n, &path);
    for pair in &order {
        later[pair[0] as usize].push(pair[1] as usize);
    }
    let mut waits_for = vec![0; n];
    for &room in later.iter().flatten() {
        waits_for[room] += 1;
    }

    let mut ready: VecDeque<usize> = (0..n).filter(|&room| waits_for[room] == 0).collect();
    let mut visited = 0;
    while let Some(room) = ready.pop_front() {
        visited += 1;
        for &next in &later[room] {
            waits_for[next] -= 1;
            if waits_for[next] == 0 {
                ready.push_back(next);
            }
        }
    }
    visited == n
}

/// For each room, its neighbours that are farther from room 0.
fn children(n: usize, path: &[Vec<i32>]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); n];
    for passage in path {
        let (a, b) = (passage[0] as usize, passage[1] as usize);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut stack = vec![(0, 0)];
    while let Some((room, parent)) = stack.pop() {
        neighbours[room].retain(|&next| next != parent);
        stack.extend(neighbours[room].iter().map(|&child| (child, room)));
    }
    neighbours
}
