//! 영어 끝말잇기: go through the words in order, with a set of those already said. The first word that
//! does not link up, or is in the set, ends the game. Its index gives the player and the turn.
//!
//! Time O(total length of the words); memory O(number of words).

use std::collections::HashSet;

pub fn solution(n: i32, words: Vec<String>) -> Vec<i32> {
    let mut said = HashSet::new();
    said.insert(&words[0]);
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
