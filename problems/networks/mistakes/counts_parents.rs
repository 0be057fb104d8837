//! WRONG: a union-find that counts the different parents, in place of the different roots.
//!
//! When a root is put under another, its children still name it as their parent.

use std::collections::HashSet;

pub fn solution(n: i32, computers: Vec<Vec<i32>>) -> i32 {
    let mut parents: Vec<usize> = (0..n as usize).collect();
    for (a, row) in computers.iter().enumerate() {
        for b in (a + 1..row.len()).filter(|&b| row[b] == 1) {
            let (one, other) = (root(&parents, a), root(&parents, b));
            parents[one.max(other)] = one.min(other);
        }
    }
    // The mistake: each entry needs one more `root` first.
    parents.into_iter().collect::<HashSet<_>>().len() as i32
}

fn root(parents: &[usize], mut node: usize) -> usize {
    while parents[node] != node {
        node = parents[node];
    }
    node
}
