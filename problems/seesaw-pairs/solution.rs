//! 시소 짝꿍: two people balance if their weights are equal, or in the ratio 2:3, 2:4 or 3:4. Count
//! the people of each weight, and multiply the counts of the weights that go together.
//!
//! Time O(n); memory O(k) for k different weights.

use std::collections::HashMap;

/// The distances of the heavier and of the lighter person from the middle.
const SEATINGS: [(i32, i32); 3] = [(2, 3), (2, 4), (3, 4)];

pub fn solution(weights: Vec<i32>) -> i64 {
    let mut counts: HashMap<i32, i64> = HashMap::new();
    for weight in weights {
        *counts.entry(weight).or_insert(0) += 1;
    }

    let mut pairs = 0;
    for (&weight, &count) in &counts {
        pairs += count * (count - 1) / 2;
        // Looking only for heavier partners counts each pair once.
        for (near, far) in SEATINGS {
            if weight * far % near == 0 {
                pairs += count * counts.get(&(weight * far / near)).unwrap_or(&0);
            }
        }
    }
    pairs
}
