//! What the binary tells the library, and what it hears back.

use std::io::{IsTerminal, Write};
use std::num::NonZero;
use std::path::PathBuf;

use crate::grade::verdict::Verdict;

/// A command line. Each field is the flag of its name; `judge/docs/commands.md` describes them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    pub command: Command,
    /// The problems' names or paths. For `New`, the name of the one to make.
    pub problems: Vec<String>,
    pub solution: Option<String>,
    pub language: Option<Language>,
    pub color: Color,
    pub json: bool,
    pub quiet: bool,
    pub watch: bool,
    pub fail_fast: bool,
    pub jobs: Option<NonZero<usize>>,
    pub case: Option<usize>,
    /// `-` is standard input.
    pub from: Option<PathBuf>,
    pub signature: Option<String>,
    pub against: Option<String>,
    pub seed: Option<u64>,
    pub runs: Option<NonZero<u64>>,
    pub save: bool,
    pub init: bool,
    pub to: Option<Site>,
    pub name: Option<String>,
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Command {
    #[default]
    Grade,
    Run,
    New,
    Stress,
    Compare,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Language {
    Korean,
    English,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Site {
    LeetCode,
    Programmers,
}

/// Somewhere to write, such as stdout.
pub struct Stream {
    pub(crate) writer: Box<dyn Write + Send>,
    pub(crate) is_terminal: bool,
}

impl Stream {
    pub fn new(writer: impl Write + IsTerminal + Send + 'static) -> Self {
        Self { is_terminal: writer.is_terminal(), writer: Box::new(writer) }
    }
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    /// A solution failed or did not compile.
    Failed = 1,
    CouldNotJudge = 2,
}

impl Verdict {
    pub fn status(self) -> Status {
        match self {
            Self::Accepted => Status::Passed,
            Self::Invalid => Status::CouldNotJudge,
            _ => Status::Failed,
        }
    }
}

impl Options {
    /// The file to judge, without `.rs`.
    pub(crate) fn solution(&self) -> String {
        rust_name(self.solution.as_deref().unwrap_or(crate::problem::workspace::SOLUTION))
    }
}

/// `dfs` for `dfs.rs` and `./dfs.rs`, with `/` between folders on every system.
pub fn rust_name(typed: &str) -> String {
    let name = typed.replace('\\', "/");
    name.trim_start_matches("./").trim_end_matches(".rs").into()
}
