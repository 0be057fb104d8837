//! 섬 연결하기: go through the bridges from the cheapest up, and build each one that joins two groups
//! of islands that are still apart. This is Kruskal's algorithm for a minimum spanning tree.
//!
//! Time O(m log m) for m bridges; memory O(n) besides the input.

pub fn solution(n: i32, mut costs: Vec<Vec<i32>>) -> i32 {
    costs.sort_unstable_by_key(|bridge| bridge[2]);

    // Following the parents from any island of a group ends at the same island, its leader.
    let mut parents: Vec<usize> = (0..n as usize).collect();
    let mut total = 0;

    for bridge in &costs {
        let one = leader(&mut parents, bridge[0] as usize);
        let other = leader(&mut parents, bridge[1] as usize);
        if one != other {
            parents[one] = other;
            total += bridge[2];
        }
    }
    total
}

/// It also points each island on the way straight at the leader, to shorten the next search.
fn leader(parents: &mut [usize], island: usize) -> usize {
    if parents[island] != island {
        parents[island] = leader(parents, parents[island]);
    }
    parents[island]
}
