//! What the site hides about a failure: the input, the difference, the cause and the prints.

use super::console::Console;
use super::draw;
use super::words::*;
use crate::base::error::Result;
use crate::base::message::Language;
use crate::grade::Summary;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::report::console::Style;
use crate::report::terminal;
use crate::types::compare::{Detail, Difference};

/// `label 〉` and a tab, with the further lines of `text` indented under the first.
pub fn field(console: &Console, label: Phrase, text: &str) -> String {
    format!("{} 〉\t{}\n", console.word(label), text.replace('\n', "\n\t"))
}

pub fn failure(console: &Console, trial: &Trial) -> String {
    let argument = |(key, value)| format!("{key} = {}", draw::value(console, value));
    let arguments: Vec<String> = trial.arguments().map(argument).collect();
    let mut text = field(console, INPUT, &arguments.join("\n"));
    text.extend(trial.expected().map(|it| field(console, EXPECTED, &draw::value(console, it))));
    text.extend(trial.actual().map(|it| field(console, ACTUAL, &draw::value(console, it))));
    text + &explanation(console, trial)
}

/// The difference or the cause, and the prints.
pub fn explanation(console: &Console, trial: &Trial) -> String {
    let mut text = String::new();
    // Where the answer is one plain value, the two values say it all.
    let is_plain =
        |it: &&Difference| it.path.is_empty() && matches!(it.detail, Detail::Item { .. });
    if let Some(difference) = trial.difference.as_ref().filter(|it| !is_plain(it)) {
        text += &field(console, DIFFERENCE, &describe(console.language, difference));
    }
    if let Err(failure) = &trial.outcome.answer {
        text += &field(console, CAUSE, &draw::excerpt(console, &failure.message));
    }
    if !trial.outcome.output.is_empty() {
        text += &field(console, OUTPUT, &draw::excerpt(console, &trial.outcome.output));
    }
    text
}

pub fn describe(language: Language, difference: &Difference) -> String {
    let indices = difference.path.iter().map(|index| format!("[{index}]"));
    let place: String = ["result".into()].into_iter().chain(indices).collect();
    match &difference.detail {
        Detail::Item { expected, actual } => {
            ITEM_DIFFERS.fill(language, &[&place, expected, actual])
        }
        Detail::Length { expected, actual } => {
            LENGTH_DIFFERS.fill(language, &[&place, expected, actual])
        }
        Detail::Missing(item) => ITEM_MISSING.fill(language, &[item]),
        Detail::Extra(item) => ITEM_EXTRA.fill(language, &[item]),
    }
}

/// Says why a solution was not run, if it was not.
pub fn error(console: &Console, summary: &Summary) -> Result<()> {
    let Some(error) = &summary.error else { return Ok(()) };
    let heading = match summary.verdict {
        Verdict::Invalid => console.word(Phrase::of(Verdict::Invalid)),
        other => failed_as(console, other),
    };
    console.line(console.paint(Style::Red, heading))?;
    console.line(terminal::printable(&error.to_string()))
}

pub fn failed_as(console: &Console, verdict: Verdict) -> String {
    format!("{} ({})", console.word(FAILED), console.word(Phrase::of(verdict)))
}
