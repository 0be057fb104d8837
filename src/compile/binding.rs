//! A file and a problem's cases, brought together. In the course, the file is to blame for a misfit.

use super::{Compiler, Solution};
use crate::base::error::{Error, Kind, Result};
use crate::base::message::message;
use crate::problem::case::Case;
use crate::problem::folder::{CASES, Folder, SOLUTION};
use crate::problem::{Problem, bind, names};

impl Compiler<'_> {
    /// The file `name`, and the problem's cases in its types and with its language's allowance.
    pub fn with_cases(
        &self,
        folder: &Folder,
        name: &str,
        problem: &mut Problem,
    ) -> Result<(Solution, Vec<Case>)> {
        let mut solution = self.approach(folder, name, problem.rules)?;
        if name != SOLUTION {
            names::adopt(&mut solution.signature, problem, folder);
        }

        let mut cases = match bind::cases(problem, &solution.signature) {
            Err(error) if problem.catalogue.is_course && name != SOLUTION => {
                // A case that the learner added may be at fault, and then it fits no file.
                if folder.has_rust(SOLUTION) {
                    self.with_cases(folder, SOLUTION, &mut Problem::parse(folder.read(CASES)?)?)?;
                }
                return Err(blame(error, problem, &solution));
            }
            bound => bound?,
        };
        cases.iter_mut().for_each(|case| case.limits = solution.allowed(case.limits));
        Ok((solution, cases))
    }
}

/// For a value that does not fit the solution's types.
pub fn blame(error: Error, problem: &Problem, solution: &Solution) -> Error {
    let label = &solution.source.label;
    if !problem.catalogue.is_course || label.ends_with("/solution.rs") {
        return error;
    }
    let cause = message!(
        "the signature of `solution` does not fit this problem",
        "`solution`의 시그니처가 이 문제와 맞지 않습니다"
    );
    let fix = message!(
        "use the parameters and types of the signature in the problem's README.md",
        "문제의 README.ko.md에 있는 시그니처와 매개변수, 타입을 맞추세요"
    );
    Error::new(cause.above(*error.cause), fix).of_kind(Kind::Rejected).at(label)
}
