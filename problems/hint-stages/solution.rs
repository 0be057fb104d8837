//! 힌트 스테이지: a ticket only ever lowers a cost, so the one choice is which bundles to buy. There
//! are at most 15, so try every subset as a bit mask, and play the stages through for each.
//!
//! Time O(2^n × n × k) for bundles of k tickets; memory O(n).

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
