//! The `TODO`s of a generator. While it has any, it is unfinished.

use crate::base::message::{Message, message};
use crate::types::tokens;

/// Each `TODO` comment, with the comment lines under one that says nothing else.
fn find(generator: &str) -> Vec<String> {
    let mut doubts = Vec::new();
    let mut is_under_bare_todo = false;
    for token in tokens::all(generator) {
        let comment = token.text.trim_start_matches(['/', '*', '!']).trim();
        if token.kind != tokens::Kind::Comment {
            is_under_bare_todo = false;
        } else if is_under_bare_todo || comment.contains("TODO") {
            is_under_bare_todo |= comment.trim_end_matches(':') == "TODO";
            doubts.push(comment.into());
        }
    }
    doubts
}

/// Quotes them, if there are any.
pub fn unfinished(generator: &str) -> Option<Message> {
    let heading = message!(
        "generate.rs is unfinished. Stress and --fill wait until these TODO lines are settled:",
        "generate.rs가 아직 미완성입니다. 다음 TODO를 해결해야 stress와 --fill을 쓸 수 있습니다:"
    );
    let todos = find(generator);
    let quotes = todos.iter().map(|line| Message::Verbatim(format!("  {line}")));
    (!todos.is_empty()).then(|| heading.above(Message::lines(quotes)))
}
