//! 대충 만든 자판: each letter is typed on its own, so find its fewest presses once, and add them up.
//!
//! Time O(total length of the keys and targets); memory O(1) besides the answer.

use std::collections::HashMap;

pub fn solution(keymap: Vec<String>, targets: Vec<String>) -> Vec<i32> {
    let mut fewest = HashMap::new();
    for key in &keymap {
        for (presses, letter) in (1_i32..).zip(key.chars()) {
            let best = fewest.entry(letter).or_insert(presses);
            *best = presses.min(*best);
        }
    }
    targets.iter().map(|target| presses_for(target, &fewest)).collect()
}

fn presses_for(target: &str, fewest: &HashMap<char, i32>) -> i32 {
    let mut total = 0;
    for letter in target.chars() {
        match fewest.get(&letter) {
            Some(presses) => total += presses,
            None => return -1,
        }
    }
    total
}
