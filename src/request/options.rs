//! What the binary tells the library, and what it hears back.

use std::num::NonZero;
use std::path::PathBuf;

use crate::base::message::Language;
use crate::problem::Group;
use crate::problem::folder::rust_name;
use crate::problem::selection::Selection;
use crate::report::console::Color;
use crate::report::list::State;

/// A command line. Each field is the flag of its name; `judge/docs/commands.md` describes them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    pub command: Command,
    /// The problems' names or paths. For `New`, the name of the one to make.
    pub problems: Vec<String>,
    pub solution: Option<String>,
    pub tag: Option<String>,
    pub state: Option<State>,
    pub list: bool,
    pub next: bool,
    pub language: Option<Language>,
    pub color: Color,
    pub json: bool,
    pub quiet: bool,
    pub watch: bool,
    pub fail_fast: bool,
    pub strict: bool,
    pub jobs: Option<NonZero<usize>>,
    pub case: Option<usize>,
    /// Whether `case` counts the efficiency cases, as in `--case e1`.
    pub efficiency: bool,
    /// Whether `case` counts the challenges, as in `--case c1`.
    pub challenge: bool,
    /// `-` is standard input.
    pub from: Option<PathBuf>,
    pub signature: Option<String>,
    pub against: Option<String>,
    pub seed: Option<u64>,
    pub runs: Option<NonZero<u64>>,
    pub save: bool,
    pub init: bool,
    pub fill: bool,
    pub sample: bool,
    pub debug: bool,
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
pub enum Site {
    LeetCode,
    Programmers,
}

impl Options {
    /// The cases that the command runs.
    pub(crate) fn selection(&self) -> Selection {
        match self.case {
            _ if self.command != Command::Run => Selection::All,
            Some(number) if self.efficiency => Selection::InGroup(Group::Efficiency, number),
            Some(number) if self.challenge => Selection::InGroup(Group::Challenge, number),
            Some(number) => Selection::Numbered(number),
            None if self.debug => Selection::Numbered(1),
            None => Selection::FirstGroup,
        }
    }

    /// The file that `--solution` names, without `.rs`.
    pub(crate) fn solution(&self) -> Option<String> {
        self.solution.as_deref().map(rust_name)
    }

    pub(crate) fn picks_a_set(&self) -> bool {
        self.tag.is_some() || self.state.is_some()
    }
}
