//! 괄호 회전하기: test every rotation with a stack of the closing brackets that are still awaited.
//! Each closing bracket must be the one on top, and none may be awaited at the end.
//!
//! Time O(n²); memory O(n).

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
    awaited.is_empty()
}
