//! Turns a user's file into a program that answers calls, and caches it.
//!
//! It may use `base`, `driver`, `types` and `problem`.

pub mod approach;
pub mod cache;
pub mod dialect;
mod entry;
pub mod foreign;
pub mod program;
mod rust;
pub mod rustc;
pub mod tool;

use std::fs;
use std::path::PathBuf;

use program::{Flavor, Program};
use rust::Unit;
use rustc::Rustc;

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::parallel::Cancelled;
use crate::base::source::Source;
use crate::types::shape::Shape;
use crate::types::signature::{Header, Signature};

pub struct Solution {
    pub source: Source,
    pub program: Program,
    pub signature: Signature,
    /// `signature.input()`, made once.
    pub input: Shape,
}

/// Told a file's label when its compile starts.
pub type Announce<'a> = Box<dyn Fn(&str) + Sync + 'a>;

pub struct Compiler<'a> {
    pub rustc: Rustc<'a>,
    pub cache: PathBuf,
    pub cancelled: Cancelled<'a>,
    announce: Announce<'a>,
}

impl<'a> Compiler<'a> {
    pub fn new(cache: PathBuf, announce: Announce<'a>, cancelled: Cancelled<'a>) -> Result<Self> {
        Ok(Self { rustc: Rustc::find(cancelled)?, cache, cancelled, announce })
    }

    /// A Rust file, with its own signature.
    pub fn solution(&self, source: Source) -> Result<Solution> {
        if !source.label.ends_with(".rs") {
            return Err(not_rust().at(&source.label));
        }

        let program = self.program(&source, Flavor::Solution)?;
        let header = Header::find(source.body(), |name| name == "solution");
        let signature = header.and_then(|it| Signature::new(&it.names, program.types.lines()));

        let signature = signature.ok_or_else(|| entry::unsupported(&source, Flavor::Solution))?;
        Ok(Solution { input: signature.input(), source, program, signature })
    }

    /// Waiting for the compiler's version would add a sixth to an edit. So the build starts on
    /// the last run's version, and is used only if that turns out to be right.
    pub fn program(&self, source: &Source, flavor: Flavor) -> Result<Program> {
        if let Some(language) = foreign::languages::Language::of(&source.label) {
            return foreign::Unit { compiler: self, source, language, flavor }.build();
        }

        let memo = self.cache.join("compiler.txt");
        if let Ok(guess) = fs::read_to_string(&memo) {
            let program = Unit { compiler: self, source, flavor, version: &guess }.build();
            if self.rustc.version()? == guess {
                return program;
            }
        }

        let version = self.rustc.version()?;
        let program = Unit { compiler: self, source, flavor, version }.build();
        // Without the memo, the next run only starts later.
        let _ = fs::write(memo, version);
        program
    }
}

fn not_rust() -> Error {
    let cause = message!(
        "the file is in no language that this command takes",
        "이 명령이 받는 언어의 파일이 아닙니다"
    );
    let fix = message!(
        "name a .rs file; grading and stress also take .py, .js, .java and .cpp",
        ".rs 파일을 지정하세요. 채점과 stress는 .py, .js, .java, .cpp 파일도 받습니다"
    );
    Error::new(cause, fix)
}
