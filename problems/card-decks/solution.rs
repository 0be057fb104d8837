//! 카드 뭉치: each deck is a queue. All the words differ, so at most one of the two top cards is the
//! next word of the goal, and there is never a choice to make.
//!
//! Time O(n); memory O(1) besides the input.

use std::collections::VecDeque;

pub fn solution(cards1: Vec<String>, cards2: Vec<String>, goal: Vec<String>) -> String {
    let mut first = VecDeque::from(cards1);
    let mut second = VecDeque::from(cards2);

    for word in &goal {
        if first.front() == Some(word) {
            first.pop_front();
        } else if second.front() == Some(word) {
            second.pop_front();
        } else {
            return "No".to_string();
        }
    }
    "Yes".to_string()
}
