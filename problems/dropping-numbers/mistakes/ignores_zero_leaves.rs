//! WRONG: it checks only the leaves whose target is above 0.
//!
//! A leaf's target may be 0 too, and then a single number that lands there spoils the game.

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
    while hits.iter().zip(&target).any(|(&count, &sum)| 3 * count < sum) {
        let leaf = drop_one(&mut children);
        hits[leaf] += 1;
        // The mistake: a target of 0 is taken to mean that the node does not matter.
        if target[leaf] > 0 && hits[leaf] > target[leaf] {
            return vec![-1];
        }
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
