//! WRONG: it reverses the order of the inner brackets, where it should turn each one round.
//!
//! The two agree on symmetric text. "))())(((" gives "()(())()" in place of "()()(())".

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
    // The mistake: each bracket should stay in its place, and face the other way.
    let flipped: String = inside.chars().rev().collect();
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
