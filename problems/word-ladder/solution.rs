//! 단어 변환: the words are the nodes of a graph, joined where they differ in one place. Breadth-first
//! search meets them in order of their steps from `begin`, so it meets the target by a shortest way.
//!
//! Time O(n² × L) for n words of length L; memory O(n).

use std::collections::VecDeque;

pub fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut unseen: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut queue = VecDeque::from([(begin.as_str(), 0)]);

    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        // A word leaves the list as it enters the queue, so it is queued at most once.
        for next in unseen.extract_if(.., |other| differ_in_one_place(word, other)) {
            queue.push_back((next, steps + 1));
        }
    }
    0
}

fn differ_in_one_place(one: &str, other: &str) -> bool {
    one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1
}
