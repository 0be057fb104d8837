//! WRONG: it looks for a spoiler word as a piece of the open words.
//!
//! "cat" is then taken to have appeared, because "cats" has.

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
        if is_hidden[start..end].contains(&true) {
            spoilers.insert(word);
        } else {
            in_the_open.insert(word);
        }
        start = end + 1;
    }
    // The mistake: only whole words are to be compared.
    let has_appeared = |word: &str| in_the_open.iter().any(|open| open.contains(word));
    spoilers.into_iter().filter(|word| !has_appeared(word)).count() as i32
}
