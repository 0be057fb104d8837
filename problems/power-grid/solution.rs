//! 전력망을 둘로 나누기: hang the tree from tower 1. Cutting the wire above a tower parts its subtree
//! from all the rest, so one search that finds every subtree's size has tried every cut.
//!
//! Time O(n), memory O(n).

pub fn solution(n: i32, wires: Vec<Vec<i32>>) -> i32 {
    let mut neighbours = vec![Vec::new(); n as usize + 1];
    for wire in &wires {
        let (a, b) = (wire[0] as usize, wire[1] as usize);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    // Tower 0 does not exist, so it can stand for the root's parent.
    let mut sizes = vec![0; n as usize + 1];
    measure(1, 0, &neighbours, &mut sizes);

    // Every tower but the root has a wire above it.
    sizes[2..].iter().map(|&size| (size - (n - size)).abs()).min().unwrap_or(0)
}

/// Fills in the size of the subtree of `tower`, and of each tower below it.
fn measure(tower: usize, parent: usize, neighbours: &[Vec<usize>], sizes: &mut [i32]) {
    sizes[tower] = 1;
    for &next in &neighbours[tower] {
        if next != parent {
            measure(next, tower, neighbours, sizes);
            sizes[tower] += sizes[next];
        }
    }
}
