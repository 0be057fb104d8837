//! `judge --list`, as a table and as JSON.

use super::console::{Console, Style};
use super::json::OrNull;
use super::table::{self, Cell};
use super::terminal;
use crate::base::message::message;
use crate::base::moment::Moment;
use crate::base::text::{Joined, Quoted, brief};
use crate::problem::catalogue::Catalogue;

/// How far a file has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum State {
    NotStarted,
    NotGraded,
    Passed,
    Failed,
}

pub struct Progress {
    pub state: State,
    /// Whether it passed a problem that has no cases but the published examples.
    pub is_on_examples: bool,
    /// Only `mine.rs` has these two.
    pub tries: Option<usize>,
    pub passed_at: Option<Moment>,
}

pub struct Entry {
    pub name: String,
    pub catalogue: Catalogue,
    pub progress: Progress,
}

pub fn table(console: &Console, entries: &[Entry]) -> String {
    let mut titles = vec![
        table::PROBLEM,
        message!("Title", "제목"),
        message!("Level", "레벨"),
        message!("Tags", "태그"),
        message!("State", "상태"),
    ];
    if entries.iter().any(|entry| entry.progress.tries > Some(0)) {
        titles.extend([message!("Tries", "시도"), message!("First pass (UTC)", "첫 통과 (UTC)")]);
    }
    let mut rows = vec![titles.into_iter().map(|title| Cell::words(console.say(title))).collect()];

    for Entry { name, catalogue, progress } in entries {
        let (word, style) = match progress.state {
            State::NotStarted => (message!("not started", "시작 전"), None),
            State::NotGraded => (message!("not graded", "채점 전"), None),
            State::Passed if progress.is_on_examples => {
                (message!("passed the examples", "예제만 통과"), Some(Style::Yellow))
            }
            State::Passed => (message!("passed", "통과"), Some(Style::Green)),
            State::Failed => (message!("failed", "실패"), Some(Style::Red)),
        };
        let tries = progress.tries.filter(|&tries| tries > 0);
        rows.push(vec![
            Cell::words(terminal::one_line(name)),
            Cell::words(terminal::one_line(&brief(catalogue.title.as_deref().unwrap_or_default()))),
            Cell::number(catalogue.level.map(|level| level.to_string()).unwrap_or_default()),
            Cell::words(terminal::one_line(&catalogue.tags.join(", "))),
            Cell::words(console.say(word)).in_style(style),
            Cell::number(tries.map(|tries| tries.to_string()).unwrap_or_default()),
            Cell::words(progress.passed_at.map(Moment::date).unwrap_or_default()),
        ]);
    }

    let passed = entries.iter().filter(|entry| entry.progress.state == State::Passed).count();
    table::layout(console, &rows) + &console.say(table::passed_of(passed, entries.len())) + "\n"
}

pub fn json(entries: &[Entry]) -> String {
    let line = |Entry { name, catalogue, progress }: &Entry| {
        let state = match progress.state {
            State::NotStarted => "not_started",
            State::NotGraded => "not_graded",
            State::Passed => "passed",
            State::Failed => "failed",
        };
        format!(
            r#"{{"name": {}, "title": {}, "level": {}, "tags": [{}], "state": "{state}", "examples_only": {}, "tries": {}, "passed_at": {}}}"#,
            Quoted(name),
            OrNull(catalogue.title.as_deref().map(Quoted)),
            OrNull(catalogue.level),
            Joined(&catalogue.tags.iter().map(|tag| Quoted(tag)).collect::<Vec<_>>()),
            progress.is_on_examples,
            OrNull(progress.tries),
            OrNull(progress.passed_at.map(|when| format!("\"{when}\""))),
        )
    };
    format!(
        "{{\"problems\": [\n{}\n]}}\n",
        entries.iter().map(line).collect::<Vec<_>>().join(",\n")
    )
}
