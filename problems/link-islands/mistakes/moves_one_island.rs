//! WRONG: to join two groups, it gives a new parent to the bridge's island, not to its leader.
//!
//! That island leaves its old group behind. After 0-1 and 2-1, island 0 seems to be apart from 1
//! and 2, so a bridge 0-2 is built as well.

pub fn solution(n: i32, mut costs: Vec<Vec<i32>>) -> i32 {
    costs.sort_by_key(|bridge| bridge[2]);

    let mut parents: Vec<usize> = (0..n as usize).collect();
    let mut total = 0;
    for bridge in &costs {
        let (a, b) = (bridge[0] as usize, bridge[1] as usize);
        if leader(&parents, a) != leader(&parents, b) {
            // The mistake: it should be the parent of `leader(&parents, b)` that changes.
            parents[b] = leader(&parents, a);
            total += bridge[2];
        }
    }
    total
}

fn leader(parents: &[usize], mut island: usize) -> usize {
    while parents[island] != island {
        island = parents[island];
    }
    island
}
