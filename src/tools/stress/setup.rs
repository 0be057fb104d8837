//! A problem's programs, compiled and ready to be set against each other.

use std::time::Duration;

use super::reference::Reference;
use super::trust::{self, First};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::parallel::{self, Cancelled};
use crate::compile::checker::Checker;
use crate::compile::generator::{self, Generator};
use crate::compile::program::Flavor;
use crate::compile::{Compiler, Solution};
use crate::grade::process;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::problem::case::Case;
use crate::problem::workspace::{BRUTE, CASES, Folder, GENERATOR};
use crate::problem::{Limits, Problem, Rules, case};
use crate::report::console::Console;
use crate::request::context::Context;
use crate::tools::starter::todos;
use crate::types::tokens;

pub struct Setup<'a> {
    pub console: &'a Console,
    pub folder: &'a Folder,
    pub cancelled: Cancelled<'a>,
    /// Its limits include the allowance for the solution's language.
    pub problem: Problem,
    /// The problem's limit without that allowance.
    pub own_time_limit: Duration,
    pub solution: Solution,
    pub generator: Generator,
    /// The lines of the generator that it is unsure of. With any, an input may be invalid.
    pub doubts: Vec<String>,
    /// The first gives the answers, and the others are second opinions.
    pub references: Vec<Reference>,
    pub checker: Option<Checker>,
}

impl<'a> Setup<'a> {
    /// The file that is tested is never one of the references.
    pub fn for_search(
        context: &Context<'a>,
        compiler: &Compiler<'a>,
        folder: &'a Folder,
    ) -> Result<Self> {
        let tested = context.options.solution();
        let against = context.options.against.as_deref();
        let problem = Problem::parse(folder.read(CASES)?)?;

        let mut trusted = trust::files(against, folder, &problem, First::Simplest)?;
        let is_the_named_one = problem.named_reference(folder)?.as_ref() == Some(&tested);
        if trusted == [tested.as_str()] && (against.is_some() || !is_the_named_one) {
            return Err(against_itself(&folder.file_of(&tested)));
        }
        trusted.retain(|name| *name != tested);

        let mut setup = Self::new(context.console, compiler, folder, problem, &tested, &trusted)?;
        // One's own brute force alone is taken on faith, as is a Rust file named with `--against`.
        if setup.references.iter().any(|reference| reference.is_pasted) {
            let cases = case::bind(&mut setup.problem, &setup.solution.signature)?;
            setup.prove(&cases, |reference| reference.is_pasted)?;
        }
        Ok(setup)
    }

    pub fn new(
        console: &'a Console,
        compiler: &Compiler<'a>,
        folder: &'a Folder,
        mut problem: Problem,
        tested: &str,
        trusted: &[String],
    ) -> Result<Self> {
        generator::require(folder, GENERATOR)?;
        let doubts = todos::find(folder.code(GENERATOR)?.body());
        compile_side_by_side(compiler, folder, problem.rules, tested, trusted)?;

        let solution = compiler.approach(folder, tested, problem.rules)?;
        let own_time_limit = problem.limits.time;
        problem.limits = solution.allowed(problem.limits);
        let named = problem.named_reference(folder)?;

        let mut references = Vec::new();
        for name in trusted {
            match Reference::new(compiler, folder, name, &solution, named.as_ref() == Some(name)) {
                Ok(reference) => references.push(reference),
                // A second opinion in a language that is not installed must not stop the work.
                Err(error) if !references.is_empty() => console.warn(left_out(error)),
                Err(error) => return Err(error),
            }
        }

        let generator = Generator::new(compiler, folder, &solution)?;
        let checker = Checker::find(compiler, folder, &solution)?;
        let cancelled = compiler.cancelled;
        Ok(Self {
            console,
            folder,
            cancelled,
            problem,
            own_time_limit,
            solution,
            generator,
            doubts,
            references,
            checker,
        })
    }

    /// Fails unless these references pass the written accuracy cases.
    pub fn prove(&self, cases: &[Case], is_chosen: impl Fn(&Reference) -> bool) -> Result<()> {
        let mut chosen = self.references.iter().filter(|reference| is_chosen(reference));
        chosen.try_for_each(|reference| reference.prove(self, cases))
    }

    pub fn reference(&self) -> Option<&Reference> {
        self.references.first()
    }

    /// The one that is most likely to manage an input at full size.
    pub fn fastest_reference(&self) -> Option<&Reference> {
        let brute = self.folder.file_of(BRUTE);
        self.references.iter().find(|reference| reference.file != brute).or(self.reference())
    }

    pub fn doubt(&self) -> Option<Message> {
        todos::warning(&self.doubts)
    }

    /// One input in a process of its own, under the problem's limits. Before the solution is blamed
    /// for a failure, the expected answer has to stand up to the other trusted files.
    pub fn try_afresh(
        &self,
        input: Vec<u8>,
        expected: Option<(&Reference, Vec<u8>)>,
    ) -> Result<Trial<'_>> {
        let Self { solution, problem, cancelled, .. } = self;
        let outcome = process::run(&solution.program, &input, problem.limits, *cancelled)?;
        let answer = expected.as_ref().map(|(_, answer)| answer.clone());
        let trial =
            self.checked(Trial::new(solution, problem.comparison, input, answer, outcome))?;

        if let Some((giver, answer)) = expected.filter(|_| trial.verdict() != Verdict::Accepted) {
            trust::cross_check(self, giver, &[(trial.input().into(), answer)])?;
        }
        Ok(trial)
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

fn against_itself(file: &str) -> Error {
    let cause = message!(
        "{file} would be compared with itself",
        "{file} 파일을 자기 자신과 비교하게 됩니다",
        file
    );
    let fix =
        message!("name another file with --against", "--against 옵션으로 다른 파일을 지정하세요");
    Error::new(cause, fix)
}
