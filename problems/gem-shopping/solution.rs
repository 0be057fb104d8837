//! 보석 쇼핑: move the window's right end one gem at a time, and drop gems from its left end while the
//! window has another of their kind. Neither end ever moves back.
//!
//! Time O(n); memory O(k) for k kinds.

use std::collections::{HashMap, HashSet};

pub fn solution(gems: Vec<String>) -> Vec<i32> {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    let mut in_window: HashMap<&String, i32> = HashMap::new();
    let (mut best_left, mut best_right) = (0, gems.len() - 1);
    let mut left = 0;
    for (right, gem) in gems.iter().enumerate() {
        *in_window.entry(gem).or_default() += 1;
        while in_window[&gems[left]] > 1 {
            *in_window.entry(&gems[left]).or_default() -= 1;
            left += 1;
        }
        // No count falls to 0, so the map's size is the number of kinds in the window.
        if in_window.len() == kinds && right - left < best_right - best_left {
            (best_left, best_right) = (left, right);
        }
    }
    vec![best_left as i32 + 1, best_right as i32 + 1]
}
