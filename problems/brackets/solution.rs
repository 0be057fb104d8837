//! 올바른 괄호: each `)` needs an earlier `(` that is still open, and none may be open at the end.
//! The open brackets are all alike, so their number can stand in for a stack of them.
//!
//! Time O(n); memory O(1).

pub fn solution(s: String) -> bool {
    let mut open = 0;
    for bracket in s.chars() {
        match bracket {
            '(' => open += 1,
            // Nothing that comes later can be the partner of this `)`.
            _ if open == 0 => return false,
            _ => open -= 1,
        }
    }
    open == 0
}
