//! WRONG: it asks how many letters of one word the other lacks, wherever they stand.
//!
//! "abc" lacks only the "d" of "dab", yet the two differ in all three places.

use std::collections::VecDeque;

pub fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut is_visited = vec![false; words.len()];
    let mut queue = VecDeque::from([(begin.as_str(), 0)]);

    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        for (index, next) in words.iter().enumerate() {
            // The mistake: letters must be compared place by place.
            let new_letters = next.chars().filter(|&letter| !word.contains(letter)).count();
            if !is_visited[index] && new_letters == 1 {
                is_visited[index] = true;
                queue.push_back((next.as_str(), steps + 1));
            }
        }
    }
    0
}
