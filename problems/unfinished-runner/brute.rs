//! 완주하지 못한 선수 by the definition: the name that one list has more often than the other.
//!
//! Time O(n²), memory O(1).

pub fn solution(participant: Vec<String>, completion: Vec<String>) -> String {
    let count =
        |names: &[String], name: &String| names.iter().filter(|&other| other == name).count();
    let is_missing = |name: &&String| count(&participant, name) > count(&completion, name);
    participant.iter().find(is_missing).cloned().unwrap_or_default()
}
