//! TOO SLOW: from each start, it collects gems until it has every kind.
//!
//! With many kinds, that is tens of thousands of gems for each of as many starts.

use std::collections::HashSet;

pub fn solution(gems: Vec<String>) -> Vec<i32> {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    let (mut best_left, mut best_right) = (0, gems.len() - 1);
    for left in 0..gems.len() {
        // The mistake: nearly all of this set was known at the start before.
        let mut bought = HashSet::new();
        for (extra, gem) in gems[left..].iter().take(best_right - best_left).enumerate() {
            bought.insert(gem);
            if bought.len() == kinds {
                (best_left, best_right) = (left, left + extra);
                break;
            }
        }
    }
    vec![best_left as i32 + 1, best_right as i32 + 1]
}
