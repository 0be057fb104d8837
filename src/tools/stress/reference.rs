//! The solution whose answers are trusted, and how far they are.

use crate::base::error::{Error, Kind, Result};
use crate::base::message::message;
use crate::compile::approach::not_the_solutions;
use crate::compile::{Compiler, Solution};
use crate::grade::outcome::{Failure, Outcome};
use crate::problem::folder::{Folder, REFERENCE};

pub struct Reference {
    pub solution: Solution,
    /// Its file's name in the folder.
    pub file: String,
    /// A `reference.*`, or the file in its part, may be for another problem, or wrong.
    pub is_pasted: bool,
    /// If so, an input on which it runs out of time is skipped. Otherwise that is its fault.
    pub may_time_out: bool,
}

/// What is known of an input's answer.
#[derive(Clone, PartialEq)]
pub enum Expected {
    Answer(Vec<u8>),
    /// There is nothing to trust, so any answer passes.
    Unchecked,
    /// The reference was too slow, or its answer inexact, so it proves nothing.
    Skipped,
}

impl Expected {
    pub fn answer(self) -> Option<Vec<u8>> {
        if let Self::Answer(bytes) = self { Some(bytes) } else { None }
    }
}

/// Whether a reference lacked the time, memory or stack, as a plain one may at full size.
pub fn was_outgrown(outcome: &Outcome) -> bool {
    use Failure::{MemoryRefused, OverMemory, OverTime, StackOverflow};
    matches!(outcome.answer, Err(OverTime(_) | OverMemory(_) | MemoryRefused | StackOverflow))
}

/// What keeps a reference from running is no verdict on the solution.
pub fn as_fault(error: Error) -> Error {
    if error.kind == Kind::Rejected { error.of_kind(Kind::Fault) } else { error }
}

impl Reference {
    pub fn new(
        compiler: &Compiler,
        folder: &Folder,
        name: &str,
        tested: &Solution,
        is_named_as_reference: bool,
    ) -> Result<Self> {
        let cause = message!("the reference does not compile", "기준 풀이가 컴파일되지 않습니다");
        let solution = compiler.called_as(folder.code(name)?, &tested.signature, tested.rules);
        let is_pasted = is_named_as_reference || name == REFERENCE || !folder.has_rust(name);
        Ok(Self {
            solution: solution.map_err(not_the_solutions(cause))?,
            file: folder.file_of(name),
            is_pasted,
            // The site accepted it on other inputs, and with more time.
            may_time_out: is_pasted,
        })
    }

    /// Nothing for a failure that has no excuse.
    pub fn read(&self, outcome: &Outcome) -> Option<Expected> {
        match &outcome.answer {
            Ok(_) if outcome.is_rounded => Some(Expected::Skipped),
            Ok(answer) => Some(Expected::Answer(answer.clone())),
            Err(Failure::OverTime(_)) if self.may_time_out => Some(Expected::Skipped),
            Err(_) => None,
        }
    }
}
