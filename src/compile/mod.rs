//! Turns a user's file into a program that answers calls, and caches it.
//!
//! It may use `base`, `driver`, `types` and `problem`.

pub mod approach;
pub mod cache;
pub mod checker;
pub mod dialect;
pub mod entry;
pub mod foreign;
pub mod generator;
mod memo;
pub mod program;
pub mod rejection;
pub mod rust;
pub mod rustc;
pub mod tool;

use std::path::{Path, PathBuf};

use memo::Memo;
use program::{Flavor, Program};
use rust::Unit;
use rustc::Rustc;

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::parallel::Cancelled;
use crate::base::source::Source;
use crate::problem::Rules;
use crate::types::shape::Shape;
use crate::types::signature::{Header, Signature};

pub struct Solution {
    pub source: Source,
    pub program: Program,
    pub signature: Signature,
    /// `signature.input()`, made once.
    pub input: Shape,
    pub rules: Rules,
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
    pub fn solution(&self, source: Source, rules: Rules) -> Result<Solution> {
        self.function(source, Flavor::Solution, rules)
    }

    pub fn function(&self, source: Source, flavor: Flavor, rules: Rules) -> Result<Solution> {
        require_rust(&source)?;
        let program = self.program(&source, flavor, rules)?;

        let header = Header::find(source.body(), |name| name == entry::function(flavor));
        let signature = header.and_then(|header| {
            let signature = Signature::new(&header.names, program.types.lines())?;
            Some(Signature { changes: header.changed(), ..signature })
        });
        let signature = signature.ok_or_else(|| rejection::unsupported(&source, flavor))?;
        Ok(Solution { input: signature.input(), source, program, signature, rules })
    }

    /// A program in `folder` that runs one input by itself. The solution's file is under `root`.
    pub fn for_debugger(
        &self,
        solution: &Solution,
        folder: &Path,
        root: &Path,
        input: &[u8],
    ) -> Result<PathBuf> {
        let Solution { source, rules, .. } = solution;
        require_rust(source)?;
        let _turn = cache::lock(folder, self.cancelled)?;

        let memo = &Memo::ask(&self.rustc)?;
        let unit = Unit { compiler: self, source, flavor: Flavor::Solution, rules: *rules, memo };
        unit.build_for_debugger(folder, root, &solution.program.input(input)?)
    }

    /// Waiting for the compiler's version would add a sixth to an edit. So the build starts on
    /// the last run's version, and is used only if that turns out to be right.
    pub fn program(&self, source: &Source, flavor: Flavor, rules: Rules) -> Result<Program> {
        if let Some(language) = foreign::languages::Language::of(&source.label) {
            return foreign::Unit { compiler: self, source, language, flavor, rules }.build();
        }

        if let Some(guess) = Memo::read(&self.cache) {
            let program = Unit { compiler: self, source, flavor, rules, memo: &guess }.build();
            if self.rustc.version()? == guess.version {
                return program;
            }
        }

        let memo = Memo::ask(&self.rustc)?;
        let program = Unit { compiler: self, source, flavor, rules, memo: &memo }.build();
        memo.write(&self.cache);
        program
    }
}

fn require_rust(source: &Source) -> Result<()> {
    if source.label.ends_with(".rs") {
        return Ok(());
    }
    let cause = message!(
        "the file is in no language that this command takes",
        "이 명령이 받는 언어의 파일이 아닙니다"
    );
    let fix = message!(
        "name a .rs file; grading and stress also take .py, .js, .java and .cpp",
        ".rs 파일을 지정하세요. 채점과 stress는 .py, .js, .java, .cpp 파일도 받습니다"
    );
    Err(Error::new(cause, fix).at(&source.label))
}
