//! 모두 0으로 만들기: a leaf has one edge, so all its weight must cross that edge. Move it to the
//! parent, and the leaf is done. Going through a breadth-first order backwards handles every child
//! before its parent, with no recursion. What is left at the root must be zero.
//!
//! Time O(n), memory O(n).

pub fn solution(a: Vec<i32>, edges: Vec<Vec<i32>>) -> i64 {
    let mut neighbours = vec![Vec::new(); a.len()];
    for edge in &edges {
        let (one, other) = (edge[0] as usize, edge[1] as usize);
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    // A subtree can weigh 3 × 10¹¹, far beyond i32.
    let mut weights: Vec<i64> = a.into_iter().map(i64::from).collect();
    let mut moves = 0;
    for &(node, parent) in breadth_first(&neighbours)[1..].iter().rev() {
        moves += weights[node].abs();
        weights[parent] += weights[node];
    }
    if weights[0] == 0 {
        moves
    } else {
        -1
    }
}

/// Each node with its parent, starting at node 0. The list is its own queue.
fn breadth_first(neighbours: &[Vec<usize>]) -> Vec<(usize, usize)> {
    let mut order = vec![(0, 0)];
    for next in 0..neighbours.len() {
        let (node, parent) = order[next];
        let children = neighbours[node].iter().filter(|&&other| other != parent);
        order.extend(children.map(|&child| (child, node)));
    }
    order
}
