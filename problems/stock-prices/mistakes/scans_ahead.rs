//! SLOW, BUT ACCEPTED: from each moment, it walks forward to the first lower price.
//!
//! On random prices the walks are short. If 100,000 prices never fall, they take 5 × 10⁹ steps.

pub fn solution(prices: Vec<i32>) -> Vec<i32> {
    let mut durations = vec![0; prices.len()];
    for since in 0..prices.len() {
        // The mistake: each walk reads again what the one before it has just read.
        for later in since + 1..prices.len() {
            durations[since] += 1;
            if prices[later] < prices[since] {
                break;
            }
        }
    }
    durations
}
