//! WRONG: after a wrong part, it wraps the rest without converting it.
//!
//! ")()(" gives "()()" in place of "(())".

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
    // The mistake: `v` has to go through `convert` here too.
    format!("({v}){flipped}")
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
