//! `mine.log`: a line for each start and each grading of a file.
//!
//! Every line stands alone and has its time, so two logs merge in any order, and a damaged line
//! costs only itself.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::moment::Moment;
use crate::base::order;
use crate::grade::verdict::Verdict;
use crate::types::hash;

const STARTED: &str = "started";
const ON_EXAMPLES: &str = "examples_only";

#[derive(Default)]
pub struct Log {
    /// The latest, since starting a file afresh starts its clock again.
    pub start: Option<Moment>,
    /// The earliest first.
    pub gradings: Vec<Grading>,
}

pub struct Grading {
    pub when: Moment,
    pub verdict: Verdict,
    pub score: f64,
    /// Of the files that decided the verdict.
    pub fingerprint: u64,
    /// Whether the problem had no cases but the published examples.
    pub is_on_examples: bool,
}

impl Log {
    pub fn read(file: &Path) -> Self {
        let bytes = fs::read(file).unwrap_or_default();
        let mut log = Self::default();
        for line in String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [when, STARTED] => log.start = log.start.max(Moment::parse(when)),
                ref words => log.gradings.extend(Grading::parse(words)),
            }
        }
        order::sort_by_key(&mut log.gradings, |grading| grading.when);
        log
    }

    pub fn passes(&self) -> impl Iterator<Item = Moment> {
        self.gradings.iter().filter(|it| it.verdict == Verdict::Accepted).map(|it| it.when)
    }
}

impl Grading {
    fn parse(words: &[&str]) -> Option<Self> {
        let [when, verdict, score, fingerprint, rest @ ..] = words else { return None };
        let is_on_examples = rest == [ON_EXAMPLES];
        let grading = Self {
            when: Moment::parse(when)?,
            verdict: Verdict::from_key(verdict)?,
            score: score.parse().ok()?,
            fingerprint: hash::parse(fingerprint)?,
            is_on_examples,
        };
        (is_on_examples || rest.is_empty()).then_some(grading)
    }

    pub fn line(&self) -> String {
        let Self { when, verdict, score, fingerprint, .. } = self;
        let line = format!("{when} {} {score:.1} {}", verdict.key(), hash::spell(*fingerprint));
        if self.is_on_examples { format!("{line} {ON_EXAMPLES}") } else { line }
    }
}

pub fn start_line() -> String {
    format!("{} {STARTED}", Moment::now())
}

/// In one write, so that two judges never mix their lines.
pub fn append(file: &Path, line: &str) -> Result<()> {
    let is_mid_line = fs::read(file).is_ok_and(|old| old.last().is_some_and(|&it| it != b'\n'));
    let text = format!("{}{line}\n", if is_mid_line { "\n" } else { "" });
    let opened = File::options().create(true).append(true).open(file);
    opened.and_then(|mut log| log.write_all(text.as_bytes())).map_err(Error::writing(file))
}
