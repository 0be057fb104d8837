//! WRONG: it never looks at what is left on the stack.
//!
//! "(" has no wrong closing bracket, so it passes as balanced.

pub fn solution(s: String) -> i32 {
    let mut count = 0;
    for shift in 0..s.len() {
        let rotated = format!("{}{}", &s[shift..], &s[..shift]);
        if is_balanced(&rotated) {
            count += 1;
        }
    }
    count
}

fn is_balanced(brackets: &str) -> bool {
    let mut awaited = Vec::new();
    for bracket in brackets.chars() {
        match bracket {
            '(' => awaited.push(')'),
            '[' => awaited.push(']'),
            '{' => awaited.push('}'),
            _ => {
                if awaited.pop() != Some(bracket) {
                    return false;
                }
            }
        }
    }
    // The mistake: `awaited` must be empty.
    true
}
