//! `--json`. Each case is written as it arrives, so memory does not grow with their number.

use std::fmt::{self, Display};

use super::console::Console;
use super::detail;
use crate::base::error::{Error, Result};
use crate::base::message::{Language, Message, ToMessage};
use crate::base::text::{Joined, Quoted};
use crate::grade::submission::Submission;
use crate::grade::summary::Summary;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Report, Task};
use crate::problem::Group;
use crate::problem::case::Case;
use crate::types::value::Value;

pub struct Document<'a> {
    console: &'a Console,
    before_problem: &'static str,
    before_case: &'static str,
    is_in_challenges: bool,
}

impl<'a> Document<'a> {
    pub fn new(console: &'a Console) -> Self {
        let before_problem = "{\"problems\": [\n";
        Self { console, before_problem, before_case: "", is_in_challenges: false }
    }

    /// `rest` is the fields that only a case that ran can fill.
    fn write_case(&mut self, case: &Case, verdict: &str, rest: impl Display) -> Result<()> {
        if case.group == Group::Challenge {
            self.open_challenges()?;
        }
        let before = std::mem::replace(&mut self.before_case, ",\n");
        let group = ["accuracy", "efficiency", "challenge"][case.group as usize];
        self.console.write(format_args!(
            r#"{before}  {{"group": "{group}", "number": {}, "verdict": "{verdict}", {rest}}}"#,
            case.number
        ))
    }

    fn open_challenges(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.is_in_challenges, true) {
            return Ok(());
        }
        self.before_case = "\n";
        self.console.write(r#"], "challenges": ["#)
    }
}

impl Report for Document<'_> {
    fn begin(&mut self, task: &Task, _submission: Option<&Submission>) -> Result<()> {
        let before = std::mem::replace(&mut self.before_problem, ",\n");
        (self.before_case, self.is_in_challenges) = ("\n", false);
        let name = Quoted(&task.folder.name);
        let solution = Quoted(&task.solution);
        self.console
            .write(format_args!(r#"{before}{{"name": {name}, "solution": {solution}, "cases": ["#))
    }

    fn case(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let is_one_of_many = case.input.many().is_some() && trial.count.is_none();
        let time_ms = trial.outcome.time.map(|time| time.as_nanos() as f64 / 1e6);
        self.write_case(
            case,
            trial.verdict().key(),
            format_args!(
                r#""time_ms": {}, "memory_bytes": {}, "count": {}, "reached": {}, "args": {}, {}"#,
                OrNull(time_ms),
                OrNull(trial.outcome.memory_bytes),
                OrNull(case.input.many().map(|many| many.count)),
                OrNull(trial.count),
                OrNull(is_one_of_many.then(|| arguments(trial))),
                Answers(trial),
            ),
        )
    }

    fn skipped(&mut self, case: &Case) -> Result<()> {
        let count = OrNull(case.input.many().map(|many| many.count));
        let figures = format!(r#""time_ms": null, "memory_bytes": null, "count": {count}"#);
        let answers =
            r#""reached": null, "args": null, "expected": null, "actual": null, "output": """#;
        self.write_case(case, "skipped", format_args!(r#"{figures}, {answers}, "message": null"#))
    }

    fn end(&mut self, summary: &Summary) -> Result<()> {
        self.open_challenges()?;
        self.console.write(format_args!(
            r#"], "verdict": "{}", "score": {}, "message": {}}}"#,
            summary.verdict.key(),
            OrNull(summary.score().map(Value::Float)),
            OrNull(summary.error.as_ref().map(english)),
        ))
    }

    fn finish(&mut self, _summaries: &[Summary]) -> Result<()> {
        self.console.line("\n]}")
    }
}

/// The document of `judge stress`.
pub fn stress(
    verdict: Verdict,
    coverage: &str,
    found: Option<&Trial>,
    error: Option<&Error>,
) -> String {
    let case =
        found.map(|trial| format!(r#"{{"args": {}, {}}}"#, arguments(trial), Answers(trial)));
    let verdict = verdict.key();
    let case = OrNull(case);
    let message = OrNull(error.map(english));
    format!(r#"{{"verdict": "{verdict}", {coverage}, "case": {case}, "message": {message}}}"#)
}

fn arguments(trial: &Trial) -> String {
    let pair = |(key, value)| format!("{}: {value:#}", Quoted(key));
    format!("{{{}}}", Joined(&trial.arguments().map(pair).collect::<Vec<_>>()))
}

/// As a JSON string. Programs read these, so they are in one language.
fn english(message: &impl ToMessage) -> String {
    Quoted(&message.to_message().render(Language::English)).to_string()
}

/// The fields that a graded case and a counterexample share.
struct Answers<'a>(&'a Trial<'a>);

impl Display for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let trial = self.0;
        let expected = OrNull(trial.expected());
        let actual = OrNull(trial.actual());
        write!(f, r#""expected": {expected:#}, "actual": {actual:#}, "#)?;

        let unchecked = detail::unchecked(trial);
        let first = detail::difference(trial).or(unchecked).or_else(|| trial.cause());
        let message = first.map(|first| trial.remarks.iter().cloned().fold(first, Message::above));
        let output = english(&trial.outcome.output);
        write!(f, r#""output": {output}, "message": {}"#, OrNull(message.as_ref().map(english)))
    }
}

pub struct OrNull<T>(pub Option<T>);

impl<T: Display> Display for OrNull<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("null"),
        }
    }
}
