//! WRONG: the sums are `i32`. The weights come as `i32` and none is above 10⁶, so adding them in
//! place looks safe. But the moves along a chain add up to far more, and so can a subtree.
//!
//! `judge stress --seed 1` found a chain of 97 nodes, with weights near -10⁶ at one end and 10⁶ at
//! the other. The answer is 2147483672, just past i32; this panics.

pub fn solution(mut a: Vec<i32>, edges: Vec<Vec<i32>>) -> i64 {
    let mut neighbours = vec![Vec::new(); a.len()];
    for edge in &edges {
        neighbours[edge[0] as usize].push(edge[1] as usize);
        neighbours[edge[1] as usize].push(edge[0] as usize);
    }
    let moves = gather(&mut a, &neighbours, 0, 0);
    if a[0] == 0 {
        i64::from(moves)
    } else {
        -1
    }
}

/// The mistake: `a` and the result are too narrow.
fn gather(a: &mut [i32], neighbours: &[Vec<usize>], node: usize, parent: usize) -> i32 {
    let mut moves = 0;
    for &child in neighbours[node].iter().filter(|&&other| other != parent) {
        moves += gather(a, neighbours, child, node) + a[child].abs();
        a[node] += a[child];
    }
    moves
}
