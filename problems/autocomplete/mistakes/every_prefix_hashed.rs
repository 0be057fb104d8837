//! SLOW, BUT ACCEPTED: it counts every beginning of every word in a hash map.
//!
//! Hashing reads the whole key, so a word of k letters costs k² / 2 steps. That is nothing for
//! short words, and over a billion for one of 50,000 letters.

use std::collections::HashMap;

pub fn solution(words: Vec<String>) -> i32 {
    let mut counts: HashMap<&str, i32> = HashMap::new();
    for word in &words {
        for length in 1..=word.len() {
            // The slow part: each key is read again from its first letter.
            *counts.entry(&word[..length]).or_insert(0) += 1;
        }
    }

    let mut total = 0;
    for word in &words {
        let unique = (1..=word.len()).find(|&length| counts[&word[..length]] == 1);
        total += unique.unwrap_or(word.len());
    }
    total as i32
}
