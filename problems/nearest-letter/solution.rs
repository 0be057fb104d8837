//! 가장 가까운 같은 글자: remember where each letter was last seen.
//!
//! Time O(n); memory O(1) besides the answer, since there are 26 letters.

use std::collections::HashMap;

pub fn solution(s: String) -> Vec<i32> {
    let mut last_seen = HashMap::new();
    let mut distances = Vec::new();
    for (index, letter) in s.chars().enumerate() {
        // `insert` returns the value that it replaces.
        match last_seen.insert(letter, index) {
            Some(previous) => distances.push((index - previous) as i32),
            None => distances.push(-1),
        }
    }
    distances
}
