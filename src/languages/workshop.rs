//! A build in progress: its folder, its builder, and whom to blame when the builder fails.

use std::path::Path;
use std::process::Output;

use super::installed::{Tool, Version};
use super::parsed::Parsed;
use crate::base::error::{Error, Kind, Result};
use crate::base::files;
use crate::base::message::{ToMessage, message};
use crate::base::parallel::Cancelled;
use crate::problem::Rules;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// An adapter calls one of its functions.
    Served,
    /// It reads stdin and prints.
    Whole,
}

pub struct Workshop<'a> {
    /// The user's name for the file.
    pub label: &'a str,
    pub parsed: &'a Parsed<'a>,
    pub rules: Rules,
    /// Whether the program is to print a backtrace when it crashes.
    pub is_traced: bool,
    pub folder: &'a Path,
    /// What the file is called in the folder.
    pub file: &'a str,
    pub builder: Tool,
    /// Where the builder is installed.
    pub path: &'a Path,
    pub version: Version,
    pub cancelled: Cancelled<'a>,
}

/// One way to build the user's file.
#[derive(Clone)]
pub struct Attempt {
    /// The file as the builder gets it, with every line where the user has it.
    pub text: String,
    /// The builder's, with spaces between them.
    pub arguments: String,
}

/// An attempt that failed, and what the builder said.
pub struct Failed {
    pub attempt: Attempt,
    pub errors: String,
}

impl Workshop<'_> {
    /// Runs a step that does not involve the user's file, and returns what it printed.
    pub fn prepare(&self, arguments: &str) -> Result<String> {
        let output = self.run(arguments)?;
        if !output.status.success() {
            return Err(self.fault(&errors_of(&output)));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }

    /// Builds by the first attempt that works, or gives the builder's errors.
    pub fn build(&self, attempts: impl IntoIterator<Item = Attempt>) -> Result<()> {
        match self.nearest_failure(attempts)? {
            Some(failed) => Err(self.rejection(&failed.errors)),
            None => Ok(()),
        }
    }

    /// Stops at the first attempt that works. If none does, the one with the fewest errors was
    /// nearest to how the file is meant to be built.
    pub fn nearest_failure(
        &self,
        attempts: impl IntoIterator<Item = Attempt>,
    ) -> Result<Option<Failed>> {
        let mut failures = Vec::new();
        for attempt in attempts {
            files::write(&self.folder.join(self.file), &attempt.text)?;
            let output = self.run(&attempt.arguments)?;
            if output.status.success() {
                return Ok(None);
            }
            failures.push(Failed { attempt, errors: errors_of(&output) });
        }

        Ok(failures.into_iter().min_by_key(|Failed { errors, .. }| {
            (!self.names_the_file(errors), errors.matches("error").count())
        }))
    }

    /// The user's file is blamed only for errors that name it.
    pub fn rejection(&self, errors: &str) -> Error {
        if !self.names_the_file(errors) {
            return self.fault(errors);
        }
        let fix = message!(
            "mend the file. If the site takes it as it is, `{name}` {version} may be too old: \
             set {variable} to a newer one",
            "파일을 고치세요. 사이트에서는 그대로 통과한다면 `{name}` {version} 버전이 낮아서일 수 \
             있으니 {variable} 환경 변수에 새 버전의 경로를 넣으세요",
            name = self.builder.name(),
            version = self.version,
            variable = self.builder.variable
        );
        let errors = errors.replace(self.file, self.label);
        Error::new(errors.to_message(), fix).of_kind(Kind::Rejected)
    }

    pub fn fault(&self, errors: &str) -> Error {
        let cause = message!(
            "`{name}` {version} cannot build the judge's own code that calls this file:",
            "`{name}` {version} 버전으로는 이 파일을 호출하는 채점기 코드를 빌드할 수 없습니다:",
            name = self.builder.name(),
            version = self.version
        );
        Error::new(cause.above(errors), self.builder.upgrade())
    }

    /// A linker names the file without its extension.
    fn names_the_file(&self, errors: &str) -> bool {
        let file = self.file;
        errors.contains(file.split_once('.').map_or(file, |(stem, _)| stem))
    }

    fn run(&self, arguments: &str) -> Result<Output> {
        let mut command = self.builder.command(self.path);
        command.current_dir(self.folder).env("LC_MESSAGES", "C").args(arguments.split_whitespace());
        self.builder.run(&mut command, self.cancelled)
    }
}

fn errors_of(output: &Output) -> String {
    match String::from_utf8_lossy(&output.stderr).trim_end() {
        "" => output.status.to_string(),
        said => said.into(),
    }
}
