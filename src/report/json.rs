//! `--json`. Each case is written as it arrives, so memory does not grow with their number.

use std::fmt::{
    Display, {self},
};

use super::console::Console;
use super::{detail, words};
use crate::base::error::Result;
use crate::base::message::Language;
use crate::base::text::{Joined, Quoted};
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Report, Summary, Task};
use crate::problem::Group;
use crate::problem::case::Case;
use crate::types::value::Value;

pub struct Document<'a> {
    console: &'a Console,
    before_problem: &'static str,
    before_case: &'static str,
}

impl<'a> Document<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, before_problem: "{\"problems\": [\n", before_case: "" }
    }
}

impl Report for Document<'_> {
    fn begin(&mut self, task: &Task, _title: Option<&str>) -> Result<()> {
        let before = std::mem::replace(&mut self.before_problem, ",\n");
        self.before_case = "\n";
        let (name, solution) = (Quoted(&task.folder.name), Quoted(&task.solution));
        self.console
            .write(format_args!(r#"{before}{{"name": {name}, "solution": {solution}, "cases": ["#))
    }

    fn case(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let before = std::mem::replace(&mut self.before_case, ",\n");
        let group = if case.group == Group::Accuracy { "accuracy" } else { "efficiency" };
        let time_ms = trial.outcome.time.map(|time| time.as_nanos() as f64 / 1e6);
        self.console.write(format_args!(
            r#"{before}  {{"group": "{group}", "number": {}, "verdict": "{}", "time_ms": {}, "memory_bytes": {}, {}}}"#,
            case.number,
            name(trial.verdict()),
            OrNull(time_ms),
            OrNull(trial.outcome.memory_bytes),
            Answers(trial),
        ))
    }

    fn end(&mut self, summary: &Summary) -> Result<()> {
        let message = summary.error.as_ref().map(ToString::to_string);
        self.console.write(format_args!(
            r#"], "verdict": "{}", "score": {}, "message": {}}}"#,
            name(summary.verdict),
            OrNull(summary.score().map(Value::Float)),
            OrNull(message.as_deref().map(Quoted)),
        ))
    }

    fn finish(&mut self, _summaries: &[Summary]) -> Result<()> {
        self.console.line("\n]}")
    }
}

/// The document of `judge stress`.
pub fn stress(
    verdict: Verdict,
    runs: u64,
    seed: u64,
    found: Option<&Trial>,
    error: Option<String>,
) -> String {
    let case = found.map(|trial| {
        let pair = |(key, value)| format!("{}: {value:#}", Quoted(key));
        let arguments: Vec<String> = trial.arguments().map(pair).collect();
        format!(r#"{{"args": {{{}}}, {}}}"#, Joined(&arguments), Answers(trial))
    });
    let (verdict, case, message) =
        (name(verdict), OrNull(case), OrNull(error.as_deref().map(Quoted)));
    format!(
        r#"{{"verdict": "{verdict}", "runs": {runs}, "seed": {seed}, "case": {case}, "message": {message}}}"#
    )
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong_answer",
        Verdict::RuntimeError => "runtime_error",
        Verdict::TimeLimit => "time_limit",
        Verdict::MemoryLimit => "memory_limit",
        Verdict::OutputLimit => "output_limit",
        Verdict::CompileError => "compile_error",
        Verdict::Invalid => "invalid",
    }
}

/// The fields that a graded case and a counterexample share.
struct Answers<'a>(&'a Trial<'a>);

impl Display for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let trial = self.0;
        let message = match (&trial.outcome.answer, &trial.difference) {
            (Err(failure), _) => Some(failure.message.clone()),
            (_, Some(difference)) => Some(detail::describe(Language::English, difference)),
            _ => trial.is_unchecked().then(|| words::UNCHECKED.fill(Language::English, &[])),
        };
        let (expected, actual) = (OrNull(trial.expected()), OrNull(trial.actual()));
        write!(f, r#""expected": {expected:#}, "actual": {actual:#}, "#)?;
        let (output, message) = (Quoted(&trial.outcome.output), message.as_deref().map(Quoted));
        write!(f, r#""output": {output}, "message": {}"#, OrNull(message))
    }
}

struct OrNull<T>(Option<T>);

impl<T: Display> Display for OrNull<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("null"),
        }
    }
}
