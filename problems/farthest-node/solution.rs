//! 가장 먼 노드: breadth-first search finds the nodes one layer of distance at a time, so the
//! answer is the size of the last layer.
//!
//! Time O(nodes + edges); memory O(nodes + edges).

pub fn solution(n: i32, vertex: Vec<Vec<i32>>) -> i32 {
    // Nodes count from 1, so index 0 stays unused.
    let mut neighbours = vec![Vec::new(); n as usize + 1];
    for edge in &vertex {
        let (a, b) = (edge[0] as usize, edge[1] as usize);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let mut is_seen = vec![false; neighbours.len()];
    is_seen[1] = true;
    let mut layer = vec![1];
    loop {
        let mut next_layer = Vec::new();
        for &node in &layer {
            for &other in &neighbours[node] {
                // Marked at once, or a second way to it would put it in the layer twice.
                if !is_seen[other] {
                    is_seen[other] = true;
                    next_layer.push(other);
                }
            }
        }

        if next_layer.is_empty() {
            return layer.len() as i32;
        }
        layer = next_layer;
    }
}
