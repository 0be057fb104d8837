//! WRONG: a set of the finishers. "Who is not in this list?" is just what a set answers, and
//! quickly. But a set forgets how often it saw a name, and two runners may share one.
//!
//! `judge stress --seed 1` found participant ["a", "a"], completion ["a"]. The answer is "a"; this
//! finds nobody.

use std::collections::HashSet;

pub fn solution(participant: Vec<String>, completion: Vec<String>) -> String {
    let finished: HashSet<String> = completion.into_iter().collect();
    participant.into_iter().find(|name| !finished.contains(name)).unwrap_or_default()
}
