//! WRONG: it stores each edge only from its lower node to its higher one.
//!
//! In the example the numbers happen to grow with the distance. On the path 1 - 4 - 3 - 2 they do not.

use std::collections::VecDeque;

pub fn solution(n: i32, vertex: Vec<Vec<i32>>) -> i32 {
    let mut neighbours = vec![Vec::new(); n as usize + 1];
    for edge in &vertex {
        // The mistake: an edge can be crossed both ways.
        neighbours[edge[0].min(edge[1]) as usize].push(edge[0].max(edge[1]) as usize);
    }

    let mut distances = vec![None; neighbours.len()];
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((node, distance)) = queue.pop_front() {
        if distances[node].is_none() {
            distances[node] = Some(distance);
            queue.extend(neighbours[node].iter().map(|&other| (other, distance + 1)));
        }
    }
    let farthest = distances.iter().max();
    distances.iter().filter(|&distance| Some(distance) == farthest).count() as i32
}
