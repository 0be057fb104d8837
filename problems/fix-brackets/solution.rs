//! 괄호 변환: the task spells out a recursive procedure, so write it down step by step. The first
//! part ends where the depth first returns to 0, and it is correct exactly if it starts with `(`.
//!
//! Time O(n²), since each level copies the result of the next; memory O(n).

pub fn solution(p: String) -> String {
    convert(&p)
}

fn convert(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let (u, v) = text.split_at(shortest_balanced_length(text));
    if u.starts_with('(') {
        return format!("{u}{}", convert(v));
    }
    let inside = &u[1..u.len() - 1];
    let flipped: String = inside.chars().map(|c| if c == '(' { ')' } else { '(' }).collect();
    format!("({}){flipped}", convert(v))
}

fn shortest_balanced_length(text: &str) -> usize {
    let mut depth = 0;
    for (index, bracket) in text.char_indices() {
        depth += if bracket == '(' { 1 } else { -1 };
        if depth == 0 {
            return index + 1;
        }
    }
    text.len()
}
