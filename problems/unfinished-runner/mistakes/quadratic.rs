//! TOO SLOW: striking each finisher off the list is how a person would do it, and it reads
//! as one loop. But `position` and `remove` each walk the list, so it takes O(n²) steps.
//!
//! No small input breaks it: the efficiency cases, with 100,000 names, do.

pub fn solution(mut participant: Vec<String>, completion: Vec<String>) -> String {
    for name in completion {
        if let Some(index) = participant.iter().position(|other| *other == name) {
            participant.remove(index);
        }
    }
    participant.remove(0)
}
