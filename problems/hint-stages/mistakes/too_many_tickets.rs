//! WRONG: it uses every ticket that it holds.
//!
//! A stage takes at most n - 1, and its row of costs ends there.

pub fn solution(cost: Vec<Vec<i32>>, hint: Vec<Vec<i32>>) -> i32 {
    let mut best = i32::MAX;
    for bought in 0..1 << hint.len() {
        best = best.min(total_cost(&cost, &hint, bought));
    }
    best
}

/// Bit i of `bought` says whether the bundle `hint[i]` is bought.
fn total_cost(cost: &[Vec<i32>], hint: &[Vec<i32>], bought: u32) -> i32 {
    let stages = cost.len();
    let mut tickets = vec![0_usize; stages];
    let mut total = 0;
    for (index, bundle) in hint.iter().enumerate() {
        if bought & (1 << index) != 0 {
            total += bundle[0];
            for &stage in &bundle[1..] {
                tickets[stage as usize - 1] += 1;
            }
        }
    }
    for stage in 0..stages {
        // The mistake: the count may be past the end of the row.
        total += cost[stage][tickets[stage]];
    }
    total
}
