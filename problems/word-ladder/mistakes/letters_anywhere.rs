//! WRONG: it asks how many letters of one word the other lacks, wherever they stand.
//!
//! "abc" lacks only the "d" of "dab", yet the two differ in all three places.

use std::collections::VecDeque;

pub fn solution(begin: String, target: String, mut words: Vec<String>) -> i32 {
    let mut queue = VecDeque::from([(begin, 0)]);
    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        // The mistake: letters must be compared place by place.
        let is_next =
            |other: &mut String| other.chars().filter(|&it| !word.contains(it)).count() == 1;
        queue.extend(words.extract_if(.., is_next).map(|next| (next, steps + 1)));
    }
    0
}
