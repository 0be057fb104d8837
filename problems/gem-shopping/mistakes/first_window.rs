//! WRONG: it returns the first window that has every kind, trimmed on its left.
//!
//! A shorter one may come later: A B B B C B A gives [1, 5] in place of [5, 7].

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
        if in_window.len() == kinds {
            (best_left, best_right) = (left, right);
            // The mistake: the search has to go on to the last gem.
            break;
        }
    }
    vec![best_left as i32 + 1, best_right as i32 + 1]
}
