//! 1,2,3 떨어트리기: where a number lands does not depend on its value. A leaf that is hit h times
//! can add up to anything from h to 3h, so drop blanks until all leaves fit, then fill them in.
//!
//! Time O(drops × nodes), with at most 10,000 drops; memory O(drops + nodes).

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
        if hits[leaf] > target[leaf] {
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
