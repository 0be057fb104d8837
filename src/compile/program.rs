//! A built program, and how to start it.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use super::cache::Build;
use super::dialect::{self, Dialect};
use super::whole;
use crate::base::error::{Error, Result, why};
use crate::base::message::Message;
use crate::base::tool::cannot_start;
use crate::driver::frame;
use crate::driver::system::Group;
use crate::languages::json::Answer;
use crate::languages::workshop::Form;
use crate::languages::{ProgrammingLanguage, refusal};

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Flavor {
    Solution,
    /// Prints a backtrace, to find the user's line behind a crash that names none.
    Traced,
    Generator,
    /// A bundle of them.
    Generators,
    Checker,
    Wasm,
    /// A LeetCode export, served through a function that calls it as the site does.
    Exported,
}

pub struct Program {
    pub path: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// Those of the function that it serves, as the compiler names them, a line each.
    pub types: String,
    /// The compiler's.
    pub warnings: String,
    pub(super) origin: Origin,
    pub(super) form: Form,
    /// For one that is called with another signature than its own.
    pub(super) dialect: Option<Dialect>,
    /// Held so that no other judge removes them.
    pub(super) builds: Vec<Build>,
}

pub(super) enum Origin {
    Rust { label: String },
    Foreign { language: &'static ProgrammingLanguage, label: String },
}

impl Origin {
    fn label(&self) -> &str {
        let (Self::Rust { label } | Self::Foreign { label, .. }) = self;
        label
    }
}

impl Program {
    /// Whether it only starts a whole program for each input. That start is then part of a call's
    /// time, and the memory of this process says nothing of the program's.
    pub fn is_whole(&self) -> bool {
        self.form == Form::Whole
    }

    /// This whole program, behind the `starter` that runs it for each input.
    pub(super) fn behind(mut self, starter: Self) -> Self {
        self.arguments.insert(0, self.path.into());
        self.builds.extend(starter.builds);
        Self { path: starter.path, types: starter.types, ..self }
    }

    /// With a pipe on each of its three streams.
    pub fn start(&self) -> Result<(Child, Group)> {
        let mut command = match self.origin {
            Origin::Rust { .. } => Command::new(&self.path),
            Origin::Foreign { language, .. } => language.runtime().command(&self.path),
        };
        // Printing a backtrace would cost the solution time and memory.
        command.args(&self.arguments).env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());

        let started = match self.origin {
            Origin::Rust { .. } => Group::of_solution(&mut command),
            // An adapter cannot notice that the judge is gone while its call spins.
            Origin::Foreign { .. } => Group::of_tool(&mut command),
        };
        started.map_err(|error| self.cannot_start(why(&error)))
    }

    /// An input, as this program takes it.
    pub fn input<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        let Some(dialect) = &self.dialect else { return Ok(bytes.into()) };
        let input = dialect.input(bytes).map_err(dialect::differs_in_type);
        Ok(input.map_err(|error| error.at(self.origin.label()))?.into())
    }

    /// This program's answer as the judge takes it, or why it does not fit.
    pub fn answer(&self, bytes: Vec<u8>) -> std::result::Result<Answer, Message> {
        match &self.dialect {
            Some(dialect) => dialect.answer(bytes),
            None => Ok(Answer { bytes, is_rounded: false }),
        }
    }

    /// What it said, with the user's name for its file.
    pub fn words(&self, said: &[u8]) -> String {
        let said = String::from_utf8_lossy(said);
        let said = whole::without_starter(said.trim_end());
        match &self.origin {
            Origin::Rust { .. } => said.into(),
            Origin::Foreign { language, label } => said.replace(language.file, label),
        }
    }

    /// The error for a frame that says that no call can be made.
    pub fn refusal(&self, tag: u8, payload: &[u8]) -> Error {
        let words = self.words(payload);
        let error = match self.origin {
            _ if tag == frame::UNFIT_ARGUMENT => refusal::unfit_argument(&words),
            Origin::Foreign { language, .. } => refusal::of_adapter(&words, language.runtime()),
            Origin::Rust { .. } => refusal::no_solution(),
        };
        error.at(self.origin.label())
    }

    pub fn cannot_start(&self, why: Message) -> Error {
        match self.origin {
            Origin::Foreign {
                language: ProgrammingLanguage { runner: Some(tool), .. }, ..
            } => tool.unusable(why),
            _ => cannot_start(&self.path, why),
        }
    }
}
