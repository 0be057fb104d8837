//! WRONG: a new price ends the wait of at most one earlier moment.
//!
//! In [2, 3, 1, 1] the first 1 undercuts both the 3 and the 2, but only the 3 is told.

pub fn solution(prices: Vec<i32>) -> Vec<i32> {
    let mut durations: Vec<i32> = (0..prices.len() as i32).rev().collect();
    let mut holding: Vec<usize> = Vec::new();

    for (now, &price) in prices.iter().enumerate() {
        // The mistake: `if` in place of `while`.
        if let Some(since) = holding.pop_if(|since| prices[*since] > price) {
            durations[since] = (now - since) as i32;
        }
        holding.push(now);
    }
    durations
}
