//! 모두 0으로 만들기 by recursion: each subtree sends its whole weight up the edge above it.
//!
//! Time O(n). A chain makes the recursion 300,000 calls deep, which fits the judge's 256 MB stack
//! and would overflow an ordinary 8 MB main thread.

pub fn solution(a: Vec<i32>, edges: Vec<Vec<i32>>) -> i64 {
    let mut neighbours = vec![Vec::new(); a.len()];
    for edge in &edges {
        neighbours[edge[0] as usize].push(edge[1] as usize);
        neighbours[edge[1] as usize].push(edge[0] as usize);
    }
    match gather(&a, &neighbours, 0, 0) {
        (0, moves) => moves,
        _ => -1,
    }
}

/// The weight of the subtree at `node`, and the moves that bring it all to `node`.
fn gather(a: &[i32], neighbours: &[Vec<usize>], node: usize, parent: usize) -> (i64, i64) {
    let (mut weight, mut moves) = (i64::from(a[node]), 0);
    for &child in neighbours[node].iter().filter(|&&other| other != parent) {
        let (child_weight, child_moves) = gather(a, neighbours, child, node);
        weight += child_weight;
        moves += child_moves + child_weight.abs();
    }
    (weight, moves)
}
