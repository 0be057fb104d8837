//! WRONG: it counts a leaf as finished only once a number has landed there.
//!
//! A leaf whose target is 0 is finished from the start. Waiting for it turns an answer into [-1].

use std::collections::VecDeque;

pub fn solution(edges: Vec<Vec<i32>>, target: Vec<i32>) -> Vec<i32> {
    // Each node's children wait in a queue, with the open one at the front.
    let mut children = vec![VecDeque::new(); target.len()];
    for edge in &edges {
        children[edge[0] as usize - 1].push_back(edge[1] as usize - 1);
    }
    for queue in &mut children {
        queue.make_contiguous().sort_unstable();
    }

    // Hits only grow, so a leaf that is past its target even with all ones stays past it.
    let mut hits = vec![0; target.len()];
    let mut landings = Vec::new();
    // The mistake: every leaf starts as unfinished.
    let mut is_unfinished: Vec<bool> = children.iter().map(VecDeque::is_empty).collect();
    while is_unfinished.contains(&true) {
        let leaf = drop_one(&mut children);
        hits[leaf] += 1;
        if hits[leaf] > target[leaf] {
            return vec![-1];
        }
        is_unfinished[leaf] = 3 * hits[leaf] < target[leaf];
        landings.push(leaf);
    }

    // Each number is the least that lets the leaf's later numbers, all threes, make up the rest.
    let mut missing = target;
    let mut numbers = Vec::new();
    for leaf in landings {
        hits[leaf] -= 1;
        let number = (missing[leaf] - 3 * hits[leaf]).max(1);
        missing[leaf] -= number;
        numbers.push(number);
    }
    numbers
}

/// Follows the open edges to a leaf, and turns each node on the way to its next child.
fn drop_one(children: &mut [VecDeque<usize>]) -> usize {
    let mut node = 0;
    while let Some(&child) = children[node].front() {
        children[node].rotate_left(1);
        node = child;
    }
    node
}
