//! A user's file, built, with the signature that it is called by.

use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use super::program::{Flavor, Program};
use super::rust::Unit;
use super::{cache, entry, foreign, rejection, whole};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::source::Source;
use crate::languages::ProgrammingLanguage;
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

impl Compiler<'_> {
    /// A Rust file, with its own signature.
    pub fn solution(&self, source: Source, rules: Rules) -> Result<Solution> {
        self.function(source, Flavor::Solution, rules)
    }

    pub fn function(&self, source: Source, flavor: Flavor, rules: Rules) -> Result<Solution> {
        require_rust(&source)?;
        let program = self.program(&source, flavor, rules)?;

        let starter = whole::starter();
        let served = if program.is_whole() { &starter } else { &source };
        let header = Header::find(served.body(), |name| name == entry::function(flavor));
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

        let unit = Unit { compiler: self, source, flavor: Flavor::Solution, rules: *rules };
        unit.build_for_debugger(folder, root, &solution.program.input(input)?)
    }

    pub fn program(&self, source: &Source, flavor: Flavor, rules: Rules) -> Result<Program> {
        let program = match ProgrammingLanguage::of(&source.label) {
            Some(language) => {
                foreign::Unit { compiler: self, source, language, flavor, rules }.build()?
            }
            None => Unit { compiler: self, source, flavor, rules }.build()?,
        };
        if !program.is_whole() {
            return Ok(program);
        }
        Ok(program.behind(self.program(&whole::starter(), Flavor::Solution, Rules::default())?))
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
