//! 짝지어 제거하기: keep the letters that are still there on a stack. A new letter either cancels
//! the top one or goes on top of it. The string vanishes if the stack ends up empty.
//!
//! Time and memory O(n).

pub fn solution(s: String) -> i32 {
    let mut kept = Vec::new();
    for letter in s.chars() {
        if kept.last() == Some(&letter) {
            kept.pop();
        } else {
            kept.push(letter);
        }
    }
    i32::from(kept.is_empty())
}
