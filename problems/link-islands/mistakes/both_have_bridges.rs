//! WRONG: it skips a bridge when both of its islands have one already.
//!
//! They may be in different groups. After 0-1 and 2-3 are built, 1-2 is still needed.

pub fn solution(n: i32, mut costs: Vec<Vec<i32>>) -> i32 {
    costs.sort_by_key(|bridge| bridge[2]);

    let mut has_bridge = vec![false; n as usize];
    let mut total = 0;
    for bridge in &costs {
        let (a, b) = (bridge[0] as usize, bridge[1] as usize);
        // The mistake: the question is whether `a` can reach `b`.
        if !has_bridge[a] || !has_bridge[b] {
            has_bridge[a] = true;
            has_bridge[b] = true;
            total += bridge[2];
        }
    }
    total
}
