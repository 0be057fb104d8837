//! 문자열 다루기 기본: test the length, and then every character.
//!
//! Time O(n); memory O(1).

pub fn solution(s: String) -> bool {
    (s.len() == 4 || s.len() == 6) && s.chars().all(|c| c.is_ascii_digit())
}
