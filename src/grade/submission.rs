//! A solution and its problem, compiled and bound: everything that running a case needs.

use super::outcome::Outcome;
use super::trial::Trial;
use super::worker::Worker;
use super::{generator, process, series};
use crate::base::error::Result;
use crate::base::message::{ToMessage, message};
use crate::base::parallel::Cancelled;
use crate::compile::binding::blame;
use crate::compile::checker::Checker;
use crate::compile::generator::Generator;
use crate::compile::{Compiler, Solution};
use crate::problem::case::{Case, Input};
use crate::problem::folder::{CASES, Folder};
use crate::problem::{Group, Limits, Problem};
use crate::types::compare::Difference;

pub struct Submission {
    pub problem: Problem,
    pub solution: Solution,
    pub cases: Vec<Case>,
    /// Compiled if a case has a seed.
    pub generator: Option<Generator>,
    pub checker: Option<Checker>,
}

impl Submission {
    /// `name` is the solution's file, without `.rs`.
    pub fn prepare(compiler: &Compiler, folder: &Folder, name: &str) -> Result<Self> {
        let problem = Problem::parse(folder.read(CASES)?)?;
        problem.require_cases()?;
        problem.named_reference(folder)?;
        Self::of(compiler, folder, problem, name)
    }

    pub fn of(
        compiler: &Compiler,
        folder: &Folder,
        mut problem: Problem,
        name: &str,
    ) -> Result<Self> {
        let (solution, cases) = compiler.with_cases(folder, name, &mut problem)?;

        let mut generator = None;
        if let Some(seeded) = cases.iter().find(|case| case.input.written().is_none()) {
            let cause = message!(
                "the case has a `seed`, which needs the generator",
                "`seed`가 있는 케이스에는 생성기가 필요합니다"
            );
            let built = Generator::new(compiler, folder, &solution);
            generator = Some(built.map_err(|error| error.under(cause).at(&seeded.place))?);
        }
        let checker = Checker::find(compiler, folder, &solution)?;
        Ok(Self { problem, solution, cases, generator, checker })
    }

    pub fn has_only_examples(&self) -> bool {
        self.cases.len() <= self.problem.examples
    }

    pub fn group(&self, group: Group) -> &[Case] {
        let start = self.cases.partition_point(|case| case.group < group);
        &self.cases[start..self.cases.partition_point(|case| case.group <= group)]
    }

    /// The input of a case that has only one.
    pub fn input(&self, case: &Case, cancelled: Cancelled) -> Result<Vec<u8>> {
        Ok(self.inputs(case, cancelled)?.swap_remove(0))
    }

    pub fn inputs(&self, case: &Case, cancelled: Cancelled) -> Result<Vec<Vec<u8>>> {
        let seeded = match &case.input {
            Input::Written(input) => return Ok(vec![input.clone()]),
            Input::Seeded(seeded) => seeded,
        };
        let generator = self.generator.as_ref().expect("`prepare` compiles it for any seed");
        let made = match seeded.many() {
            Some(many) => generator::many(generator, seeded.seed, many, cancelled)?.1,
            None => vec![generator::make(generator, &seeded.plan(), cancelled)?],
        };

        let hash = || match seeded.many() {
            Some(_) => generator.hash_all(&made),
            None => generator.hash(&made[0]),
        };
        if seeded.input_hash.is_some_and(|stored| stored != hash()) {
            return Err(Generator::has_changed().at(&case.place));
        }
        generator.inputs(made).map_err(|error| blame(error, &self.problem, &self.solution))
    }

    pub fn examine(&self, case: &Case, input: Vec<u8>, outcome: Outcome) -> Result<Trial<'_>> {
        self.examine_with(case, input, outcome, &mut |checker, request| {
            process::run(&checker.program, &request, Limits::HELPER, &|| false)
        })
    }

    fn examine_with(
        &self,
        case: &Case,
        input: Vec<u8>,
        outcome: Outcome,
        call: &mut dyn FnMut(&Checker, Vec<u8>) -> Result<Outcome>,
    ) -> Result<Trial<'_>> {
        let comparison = self.problem.comparison;
        let mut trial =
            Trial::new(&self.solution, comparison, input, case.expected.clone(), outcome);
        let stored = case.input.result_hash();
        if let Some((stored, actual)) =
            stored.filter(|_| case.expected.is_none()).zip(trial.actual())
        {
            return self.by_hash(
                case,
                comparison.of_hashes(stored, comparison.hash(actual)),
                trial,
            );
        }

        let Some(checker) = &self.checker else { return Ok(trial) };
        trial.check(checker, case.input.seeded().is_some(), |request| call(checker, request))?;
        let answers = trial.expected().zip(trial.actual());
        if trial.difference.is_some() && answers.is_some_and(|(a, b)| a.bytes == b.bytes) {
            return Err(checker.rejects_a_trusted_answer(case.place.to_message()));
        }
        Ok(trial)
    }

    /// Runs a case of many inputs. The trial is that of a failed call, or else stands for them all.
    pub fn try_many(&self, case: &Case, cancelled: Cancelled) -> Result<Trial<'_>> {
        let solution = &self.solution;
        let mut inputs = self.inputs(case, cancelled)?;
        let are_right = |outcomes: &[Outcome]| self.difference_of_many(case, outcomes).is_none();
        let mut outcomes =
            series::outcomes(solution, &inputs, case.limits, series::BUDGET, cancelled, are_right)?;
        if let Some(failed) = outcomes.pop_if(|last| last.answer.is_err()) {
            return self.examine(case, inputs.swap_remove(outcomes.len()), failed);
        }

        let mut trial = Trial::of_many(solution, &outcomes);
        if outcomes.len() < inputs.len() {
            // The hash is of all the answers, so only a reviewer can check these.
            let answers = outcomes.into_iter().flat_map(|outcome| outcome.answer);
            trial.cut_short = Some(answers.collect());
            return Ok(trial);
        }
        if case.input.result_hash().is_some() {
            return self.by_hash(case, self.difference_of_many(case, &outcomes), trial);
        }
        if let Some(checker) = &self.checker {
            let mut worker = Worker::new(&checker.program, cancelled);
            worker.is_reused = !checker.has_changing_static;
            let mut call = |_: &Checker, request| worker.call(request);
            for (input, outcome) in inputs.into_iter().zip(outcomes) {
                let one = self.examine_with(case, input, outcome, &mut call)?;
                if one.difference.is_some() {
                    return Ok(one);
                }
            }
            trial.is_checked = true;
        }
        Ok(trial)
    }

    /// How the answers differ from the case's `result_hash`, if it has one.
    pub fn difference_of_many(&self, case: &Case, outcomes: &[Outcome]) -> Option<Difference> {
        let stored = case.input.result_hash()?;
        let comparison = self.problem.comparison;
        let answers = outcomes.iter().flat_map(|outcome| &outcome.answer);
        let actual = comparison.hash_all(answers, &self.solution.signature.returns.shape);
        comparison.of_hashes(stored, actual)
    }

    fn by_hash<'t>(
        &self,
        case: &Case,
        difference: Option<Difference>,
        mut trial: Trial<'t>,
    ) -> Result<Trial<'t>> {
        if let Some(checker) = self.checker.as_ref().filter(|_| difference.is_some()) {
            return Err(checker.needs_the_answer().at(&case.place));
        }
        trial.difference = difference;
        trial.is_checked = true;
        Ok(trial)
    }
}
