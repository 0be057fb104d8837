//! A solution and its problem, compiled and bound: everything that running a case needs.

use super::outcome::Outcome;
use super::trial::Trial;
use super::{generator, process};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::parallel::Cancelled;
use crate::compile::checker::Checker;
use crate::compile::generator::Generator;
use crate::compile::{Compiler, Solution};
use crate::problem::case::{self, Case, Input};
use crate::problem::workspace::{CASES, Folder};
use crate::problem::{Group, Limits, Problem};

const FILL_AGAIN: Message = message!(
    "run `judge stress` with `--fill` again",
    "`judge stress`에 `--fill` 옵션을 붙여 다시 실행하세요"
);

pub struct Submission {
    pub problem: Problem,
    pub solution: Solution,
    pub cases: Vec<Case>,
    /// Compiled if a case has a seed.
    generator: Option<Generator>,
    checker: Option<Checker>,
}

impl Submission {
    /// `name` is the solution's file, without `.rs`.
    pub fn prepare(compiler: &Compiler, folder: &Folder, name: &str) -> Result<Self> {
        let mut problem = Problem::parse(folder.read(CASES)?)?;
        problem.require_cases()?;
        let solution = compiler.approach(folder, name, problem.rules)?;
        let cases = case::bind(&mut problem, &solution.signature)?;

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

    /// The accuracy cases, and the efficiency cases.
    pub fn groups(&self) -> (&[Case], &[Case]) {
        self.cases.split_at(self.cases.partition_point(|case| case.group == Group::Accuracy))
    }

    /// Keeps the first group of cases, or only the one of them with this number.
    pub fn keep_examples(&mut self, number: Option<usize>) -> Result<()> {
        let group = self.cases[0].group;
        self.cases.retain(|case| case.group == group);
        let Some(number) = number else { return Ok(()) };

        let count = self.cases.len();
        self.cases.retain(|case| case.number == number);
        if self.cases.is_empty() {
            let cause =
                message!("there is no case {number}", "{number}번 케이스가 없습니다", number);
            let fix = message!(
                "give a number from 1 to {count}",
                "1부터 {count}까지의 번호를 주세요",
                count
            );
            return Err(Error::new(cause, fix).at(&self.problem.file.label));
        }
        Ok(())
    }

    pub fn input(&self, case: &Case, cancelled: Cancelled) -> Result<Vec<u8>> {
        let seeded = match &case.input {
            Input::Written(input) => return Ok(input.clone()),
            Input::Seeded(seeded) => seeded,
        };
        let generator = self.generator.as_ref().expect("`prepare` compiles it for any seed");
        let made = generator::largest(generator, seeded.seed, cancelled)?;

        if seeded.input_hash.is_some_and(|hash| hash != generator.hash(&made)) {
            let cause = message!(
                "generate.rs no longer makes the input that this case's answer belongs to",
                "generate.rs가 바뀌어 이 케이스의 답에 맞는 입력을 더는 만들지 않습니다"
            );
            return Err(Error::new(cause, FILL_AGAIN).at(&case.place));
        }
        generator.input(made)
    }

    pub fn examine(&self, case: &Case, input: Vec<u8>, outcome: Outcome) -> Result<Trial<'_>> {
        let comparison = self.problem.comparison;
        let mut trial =
            Trial::new(&self.solution, comparison, input, case.expected.clone(), outcome);
        if let Input::Seeded(seeded) = &case.input
            && let Some(hash) = seeded.result_hash.filter(|_| case.expected.is_none())
        {
            trial.compare_hash(comparison, hash);
            if self.checker.is_some() && trial.difference.is_some() {
                let cause = message!(
                    "check.rs needs more than a hash of the answer",
                    "check.rs에는 답의 해시가 아니라 답이 필요합니다"
                );
                return Err(Error::new(cause, FILL_AGAIN).at(&case.place));
            }
        }

        if let Some(checker) = &self.checker {
            trial.check(checker, |request| {
                process::run(&checker.program, &request, Limits::HELPER, &|| false)
            })?;
        }
        Ok(trial)
    }
}
