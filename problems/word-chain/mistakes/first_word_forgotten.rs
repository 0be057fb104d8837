//! WRONG: it never records the first word.
//!
//! The loop starts at the second word, so a repeat of the first goes unnoticed.

use std::collections::HashSet;

pub fn solution(n: i32, words: Vec<String>) -> Vec<i32> {
    let mut said = HashSet::new();
    // The mistake: `words[0]` belongs in the set.
    for index in 1..words.len() {
        let word = &words[index];
        let links_up = words[index - 1].chars().last() == word.chars().next();
        if !links_up || said.contains(word) {
            return vec![index as i32 % n + 1, index as i32 / n + 1];
        }
        said.insert(word);
    }
    vec![0, 0]
}
