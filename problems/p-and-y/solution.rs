//! 문자열 내 p와 y의 개수: put the string in lower case, and count each of the two letters.
//!
//! Time O(n); memory O(n) for the copy in lower case.

pub fn solution(s: String) -> bool {
    let lower = s.to_lowercase();
    let p_count = lower.chars().filter(|&letter| letter == 'p').count();
    let y_count = lower.chars().filter(|&letter| letter == 'y').count();
    p_count == y_count
}
