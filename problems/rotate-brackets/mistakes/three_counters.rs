//! WRONG: it counts each kind of bracket by itself.
//!
//! Counters forget the order in which the brackets were opened, so "([)]" passes as balanced.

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
    // The mistake: the kinds must also nest inside each other.
    let mut open = [0; 3];
    for bracket in brackets.chars() {
        match bracket {
            '(' => open[0] += 1,
            ')' => open[0] -= 1,
            '[' => open[1] += 1,
            ']' => open[1] -= 1,
            '{' => open[2] += 1,
            _ => open[2] -= 1,
        }
        if open.contains(&-1) {
            return false;
        }
    }
    open == [0; 3]
}
