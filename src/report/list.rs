//! `judge --list`, as a table and as JSON.

use super::console::{Console, Style};
use super::json::OrNull;
use super::table::{self, Cell};
use super::terminal;
use crate::base::message::{Message, message};
use crate::base::text::{Joined, Quoted, brief};
use crate::problem::catalogue::Catalogue;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    NotStarted,
    NotGraded,
    Passed,
    Failed,
}

pub struct Entry {
    pub name: String,
    pub catalogue: Catalogue,
    pub state: State,
}

pub fn table(console: &Console, entries: &[Entry]) -> String {
    let titles = [
        table::PROBLEM,
        message!("Title", "제목"),
        message!("Level", "레벨"),
        message!("Tags", "태그"),
        message!("State", "상태"),
    ];
    let mut rows = vec![Vec::from(titles.map(|title| Cell::words(console.say(title))))];

    for Entry { name, catalogue, state } in entries {
        let (word, style) = match state {
            State::NotStarted => (message!("not started", "시작 전"), None),
            State::NotGraded => (message!("not graded", "채점 전"), None),
            State::Passed => (message!("passed", "통과"), Some(Style::Green)),
            State::Failed => (message!("failed", "실패"), Some(Style::Red)),
        };
        rows.push(vec![
            Cell::words(terminal::one_line(name)),
            Cell::words(terminal::one_line(&brief(catalogue.title.as_deref().unwrap_or_default()))),
            Cell::number(catalogue.level.map(|level| level.to_string()).unwrap_or_default()),
            Cell::words(terminal::one_line(&catalogue.tags.join(", "))),
            Cell::words(console.say(word)).in_style(style),
        ]);
    }

    let passed = entries.iter().filter(|entry| entry.state == State::Passed).count();
    table::layout(console, &rows) + &console.say(passed_of(passed, entries.len())) + "\n"
}

pub fn passed_of(passed: usize, all: usize) -> Message {
    message!("{passed} of {all} passed", "{all}문제 중 {passed}문제 통과", passed, all)
}

pub fn json(entries: &[Entry]) -> String {
    let line = |Entry { name, catalogue, state }: &Entry| {
        let state = match state {
            State::NotStarted => "not_started",
            State::NotGraded => "not_graded",
            State::Passed => "passed",
            State::Failed => "failed",
        };
        format!(
            r#"{{"name": {}, "title": {}, "level": {}, "tags": [{}], "state": "{state}"}}"#,
            Quoted(name),
            OrNull(catalogue.title.as_deref().map(Quoted)),
            OrNull(catalogue.level),
            Joined(&catalogue.tags.iter().map(|tag| Quoted(tag)).collect::<Vec<_>>()),
        )
    };
    format!(
        "{{\"problems\": [\n{}\n]}}\n",
        entries.iter().map(line).collect::<Vec<_>>().join(",\n")
    )
}
