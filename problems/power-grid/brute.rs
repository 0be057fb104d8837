//! 전력망을 둘로 나누기 as the task says it: cut each wire in turn, and count the towers on one side.
//!
//! Time O(n²), memory O(n).

pub fn solution(n: i32, wires: Vec<Vec<i32>>) -> i32 {
    let mut neighbours = vec![Vec::new(); n as usize + 1];
    for wire in &wires {
        let (a, b) = (wire[0] as usize, wire[1] as usize);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let mut least = n;
    for wire in &wires {
        // Marking the far end as seen keeps the search from crossing this wire.
        let (near, far) = (wire[0] as usize, wire[1] as usize);
        let mut is_seen = vec![false; neighbours.len()];
        is_seen[near] = true;
        is_seen[far] = true;

        let mut size = 0;
        let mut pending = vec![near];
        while let Some(tower) = pending.pop() {
            size += 1;
            for &next in &neighbours[tower] {
                if !is_seen[next] {
                    is_seen[next] = true;
                    pending.push(next);
                }
            }
        }
        least = least.min((size - (n - size)).abs());
    }
    least
}
