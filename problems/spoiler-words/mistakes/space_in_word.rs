//! WRONG: it counts the space after a word as part of it.
//!
//! A range that starts on that space then makes a spoiler of a word that it does not touch.

use std::collections::HashSet;

pub fn solution(message: String, spoiler_ranges: Vec<Vec<i32>>) -> i32 {
    let mut is_hidden = vec![false; message.len()];
    for range in &spoiler_ranges {
        is_hidden[range[0] as usize..=range[1] as usize].fill(true);
    }

    let mut spoilers = HashSet::new();
    let mut in_the_open = HashSet::new();
    let mut start = 0;
    for word in message.split(' ') {
        let end = start + word.len();
        // The mistake: `end` is already past the word.
        if is_hidden[start..message.len().min(end + 1)].contains(&true) {
            spoilers.insert(word);
        } else {
            in_the_open.insert(word);
        }
        start = end + 1;
    }
    spoilers.difference(&in_the_open).count() as i32
}
