//! The `TODO`s of a generator. While it has any, an input may be invalid.

use crate::base::message::{Message, message};
use crate::types::tokens;

/// Each `TODO` comment, with the comment lines under one that says nothing else.
pub fn find(generator: &str) -> Vec<String> {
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

pub fn warning(doubts: &[String]) -> Option<Message> {
    let heading = message!(
        "An input may be invalid, since generate.rs has these TODO lines:",
        "generate.rs에 다음 TODO가 남아 있어 제한사항에 맞지 않는 입력이 나올 수 있습니다:"
    );
    let quotes = doubts.iter().map(|line| Message::Verbatim(format!("  {line}")));
    (!doubts.is_empty()).then(|| heading.above(Message::lines(quotes)))
}
