//! Turns a user's file into a program that answers calls, and caches it.
//!
//! It may use `base`, `driver`, `types` and `problem`.

pub mod cache;
mod entry;
pub mod program;
mod rust;
pub mod rustc;
pub mod tool;

use std::fs;
use std::path::PathBuf;

use program::{Flavor, Program};
use rust::Unit;
use rustc::Rustc;

use crate::base::error::Result;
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

    pub fn solution(&self, source: Source) -> Result<Solution> {
        let program = self.program(&source, Flavor::Solution)?;
        let header = Header::find(source.body(), |name| name == "solution");
        let signature = header.and_then(|it| Signature::new(&it.names, program.types.lines()));

        let signature = signature.ok_or_else(|| entry::unsupported(&source, Flavor::Solution))?;
        Ok(Solution { input: signature.input(), source, program, signature })
    }

    /// Waiting for the compiler's version would add a sixth to an edit. So the build starts on
    /// the last run's version, and is used only if that turns out to be right.
    pub fn program(&self, source: &Source, flavor: Flavor) -> Result<Program> {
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
