//! 단어 변환: the words are the nodes of a graph, joined where they differ in one place. Breadth-first
//! search meets them in order of their steps from `begin`, so it meets the target by a shortest way.
//!
//! Time O(n² × L) for n words of length L; memory O(n).

use std::collections::VecDeque;

pub fn solution(begin: String, target: String, words: Vec<String>) -> i32 {
    let mut is_visited = vec![false; words.len()];
    let mut queue = VecDeque::from([(begin.as_str(), 0)]);

    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        for (index, next) in words.iter().enumerate() {
            if !is_visited[index] && differ_in_one_place(word, next) {
                // Marked as it enters the queue, so it is queued at most once.
                is_visited[index] = true;
                queue.push_back((next.as_str(), steps + 1));
            }
        }
    }
    0
}

fn differ_in_one_place(one: &str, other: &str) -> bool {
    one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1
}
