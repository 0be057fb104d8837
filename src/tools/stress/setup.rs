//! A problem's programs, compiled and ready to be set against each other.

use super::reference::{Expected, Reference, as_fault};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::parallel::{self, Cancelled};
use crate::compile::checker::Checker;
use crate::compile::generator::{self, Generator};
use crate::compile::program::Flavor;
use crate::compile::{Compiler, Solution};
use crate::grade::outcome::Outcome;
use crate::grade::process;
use crate::grade::submission::Submission;
use crate::grade::trial::Trial;
use crate::problem::folder::{BRUTE, Folder, GENERATOR};
use crate::problem::{Limits, Problem, Rules};
use crate::report::console::Console;
use crate::report::detail;
use crate::tools::starter::todos;
use crate::types::tokens;

pub struct Setup<'a> {
    pub console: &'a Console,
    pub folder: &'a Folder,
    pub cancelled: Cancelled<'a>,
    pub submission: &'a Submission,
    // The submission's parts.
    pub problem: &'a Problem,
    pub solution: &'a Solution,
    pub generator: &'a Generator,
    pub checker: Option<&'a Checker>,
    /// The problem's, with the allowance for the solution's language.
    pub limits: Limits,
    /// The first gives the answers, and the others are second opinions.
    pub references: Vec<Reference>,
}

/// An input from an unfinished generator may be invalid, and then proves nothing.
pub fn require_finished_generator(folder: &Folder) -> Result<()> {
    generator::require(folder, GENERATOR)?;
    let source = folder.code(GENERATOR)?;
    let Some(cause) = todos::unfinished(source.body()) else { return Ok(()) };
    let fix = message!(
        "write the missing code, or check the line and delete the word TODO; `--sample` shows what it makes now",
        "빠진 코드를 쓰거나, 그 줄을 확인한 뒤 TODO라는 낱말을 지우세요. 지금 만드는 입력은 `--sample`로 볼 수 있습니다"
    );
    Err(Error::new(cause, fix).at(source.label))
}

/// The tested file and its problem, with the generator whether a case needs it or not.
pub fn submission(
    compiler: &Compiler,
    folder: &Folder,
    problem: Problem,
    tested: &str,
    trusted: &[String],
) -> Result<Submission> {
    generator::require(folder, GENERATOR)?;
    compile_side_by_side(compiler, folder, problem.rules, tested, trusted)?;
    let mut submission = Submission::of(compiler, folder, problem, tested)?;
    if submission.generator.is_none() {
        submission.generator = Some(Generator::new(compiler, folder, &submission.solution)?);
    }
    Ok(submission)
}

impl<'a> Setup<'a> {
    /// The submission has a generator.
    pub fn new(
        console: &'a Console,
        compiler: &Compiler<'a>,
        folder: &'a Folder,
        submission: &'a Submission,
        trusted: &[String],
    ) -> Result<Self> {
        let Submission { problem, solution, generator, checker, .. } = submission;
        let named = problem.named_reference(folder)?;

        let mut references = Vec::new();
        for name in trusted {
            match Reference::new(compiler, folder, name, solution, named.as_ref() == Some(name)) {
                Ok(reference) => references.push(reference),
                // A second opinion in a language that is not installed must not stop the work.
                Err(error) if !references.is_empty() => console.warn(left_out(error)),
                Err(error) => return Err(error),
            }
        }

        Ok(Self {
            console,
            folder,
            cancelled: compiler.cancelled,
            submission,
            problem,
            solution,
            generator: generator.as_ref().expect("it was compiled for this"),
            checker: checker.as_ref(),
            limits: solution.allowed(problem.limits),
            references,
        })
    }

    pub fn reference(&self) -> Option<&Reference> {
        self.references.first()
    }

    /// The one that is most likely to manage an input at full size.
    pub fn fastest_reference(&self) -> Option<&Reference> {
        let brute = self.folder.file_of(BRUTE);
        self.references.iter().find(|reference| reference.file != brute).or(self.reference())
    }

    /// In a process of its own, so that no earlier call can have changed its state.
    pub fn run(&self, reference: &Reference, input: &[u8], limits: Limits) -> Result<Outcome> {
        let outcome = process::run(&reference.solution.program, input, limits, self.cancelled);
        outcome.map_err(as_fault)
    }

    pub fn ask(&self, reference: &Reference, input: &[u8]) -> Result<Expected> {
        self.expected(reference, input, self.run(reference, input, Limits::HELPER)?)
    }

    pub fn expected(
        &self,
        reference: &Reference,
        input: &[u8],
        outcome: Outcome,
    ) -> Result<Expected> {
        if let Some(expected) = reference.read(&outcome) {
            return Ok(expected);
        }

        let trial =
            Trial::new(&reference.solution, self.problem.comparison, input.into(), None, outcome);
        let cause = message!("the reference failed", "기준 풀이가 실패했습니다");
        let fix = message!(
            "mend it, or narrow generate.rs to the inputs that it should handle",
            "기준 풀이를 고치거나, generate.rs가 올바른 입력만 만들게 하세요"
        );
        let cause = cause.above(detail::failure(self.console, &trial).trim_end());
        Err(Error::new(cause, fix).at(&reference.solution.source.label))
    }

    pub fn checked<'t>(&self, mut trial: Trial<'t>) -> Result<Trial<'t>> {
        if let Some(checker) = &self.checker {
            trial.check(checker, false, |request| {
                process::run(&checker.program, &request, Limits::HELPER, self.cancelled)
            })?;
        }
        Ok(trial)
    }
}

/// The builds go into the cache, where what follows finds them and reports their errors.
fn compile_side_by_side(
    compiler: &Compiler,
    folder: &Folder,
    rules: Rules,
    tested: &str,
    trusted: &[String],
) -> Result<()> {
    let mut sources = vec![(folder.code(GENERATOR)?, Flavor::Generator, Rules::default())];
    sources.push((folder.code(tested)?, Flavor::Solution, rules));
    for name in trusted.iter().filter(|name| *name != tested) {
        sources.push((folder.code(name)?, Flavor::Solution, rules));
    }
    sources.retain(|(source, ..)| tokens::reaching_outside(&tokens::code(source.body())).is_none());

    parallel::map(&sources, parallel::cores(), |(source, flavor, rules)| {
        compiler.program(source, *flavor, *rules)
    });
    Ok(())
}

fn left_out(error: Error) -> Message {
    message!(
        "A trusted file was left out, so it gave no second opinion: {error}",
        "기준 풀이 하나를 쓸 수 없어 서로 대조하지 않았습니다: {error}",
        error
    )
}
