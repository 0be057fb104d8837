//! 도둑질: the first and the last house cannot both be robbed. Leave out one or the other, and what
//! remains is a straight row, where each house is either skipped or added to the best of two back.
//!
//! Time O(n); memory O(1) besides the input.

pub fn solution(money: Vec<i32>) -> i32 {
    let without_first = best_of_row(&money[1..]);
    let without_last = best_of_row(&money[..money.len() - 1]);
    without_first.max(without_last)
}

fn best_of_row(houses: &[i32]) -> i32 {
    // The most from all the houses so far, and from all but the latest of them.
    let mut best = 0;
    let mut best_before = 0;
    for amount in houses {
        (best, best_before) = (best.max(best_before + amount), best);
    }
    best
}
