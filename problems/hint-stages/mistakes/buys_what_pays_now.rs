//! WRONG: it buys a bundle whenever that lowers the total, given those bought so far.
//!
//! Two bundles may pay off only together, and a later one may offer the same for less.

pub fn solution(cost: Vec<Vec<i32>>, hint: Vec<Vec<i32>>) -> i32 {
    let mut bought = 0;
    for index in 0..hint.len() {
        let with_it = bought | (1 << index);
        // The mistake: what a bundle is worth also depends on the later choices.
        if total_cost(&cost, &hint, with_it) < total_cost(&cost, &hint, bought) {
            bought = with_it;
        }
    }
    total_cost(&cost, &hint, bought)
}

/// Bit i of `bought` says whether the bundle `hint[i]` is bought.
fn total_cost(cost: &[Vec<i32>], hint: &[Vec<i32>], bought: u32) -> i32 {
    let stages = cost.len();
    let mut tickets = vec![0; stages];
    let mut total = 0;
    for (index, bundle) in hint.iter().enumerate() {
        if bought & (1 << index) != 0 {
            total += bundle[0];
            for &stage in &bundle[1..] {
                tickets[stage as usize - 1] += 1;
            }
        }
    }
    for (row, held) in cost.iter().zip(tickets) {
        total += row[usize::min(held, stages - 1)];
    }
    total
}
