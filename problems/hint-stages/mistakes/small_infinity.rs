//! WRONG: it starts its minimum at 1,000,000, the largest number in the limits.
//!
//! Sixteen stages can cost up to 1,600,000 together.

pub fn solution(cost: Vec<Vec<i32>>, hint: Vec<Vec<i32>>) -> i32 {
    // The mistake: the answer may be larger than this.
    let mut best = 1_000_000;
    for bought in 0..1 << hint.len() {
        best = best.min(total_cost(&cost, &hint, bought));
    }
    best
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
