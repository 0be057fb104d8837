//! WRONG: it looks only at the characters.
//!
//! Both examples have four of them, so the rule on the length is easy to forget.

pub fn solution(s: String) -> bool {
    // The mistake: "12345" passes too.
    s.chars().all(|c| c.is_ascii_digit())
}
