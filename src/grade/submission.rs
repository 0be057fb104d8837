//! A solution and its problem, compiled and bound: everything that running a case needs.

use std::sync::{Mutex, PoisonError};

use crate::base::error::{Error, Result};
use crate::compile::{Compiler, Solution};
use crate::grade::generator::Generator;
use crate::grade::parallel::Cancelled;
use crate::grade::process::Process;
use crate::grade::trial::Trial;
use crate::problem::case::{
    Case, Input, {self},
};
use crate::problem::workspace::{CASES, Folder};
use crate::problem::{Group, Problem};

pub struct Submission {
    pub problem: Problem,
    pub solution: Solution,
    pub cases: Vec<Case>,
    /// Compiled if a case has a seed.
    generator: Option<Generator>,
    /// Fresh processes that wait for an input. Starting one costs more than most cases do.
    spares: Mutex<Vec<Process>>,
}

impl Submission {
    /// `name` is the solution's file, without `.rs`.
    pub fn prepare(compiler: &Compiler, folder: &Folder, name: &str) -> Result<Self> {
        let mut problem = Problem::parse(folder.read(CASES)?)?;
        if problem.tables.is_empty() {
            let fix = "add a `[[case]]` line, and under it a line for each parameter and `result`";
            return Err(Error::new("the file has no cases", fix).at(problem.file.place(0)));
        }
        let solution = compiler.solution(folder.rust(name)?)?;
        let cases = case::bind(&mut problem, &solution.signature)?;
        let seeded = cases.iter().find(|case| matches!(case.input, Input::Seed(_)));
        let generator = seeded.map(|case| {
            Generator::new(compiler, folder, &solution).map_err(|error| {
                let cause = format!("the case has a `seed`, which needs the generator\n{error}");
                Error::bare(error.kind, cause).at(&case.place)
            })
        });
        Ok(Self {
            generator: generator.transpose()?,
            problem,
            solution,
            cases,
            spares: Mutex::default(),
        })
    }

    pub fn input(&self, case: &Case, cancelled: Cancelled) -> Result<Vec<u8>> {
        match (&case.input, &self.generator) {
            (Input::Written(input), _) => Ok(input.clone()),
            (Input::Seed(seed), Some(generator)) => generator.largest(*seed, cancelled),
            (Input::Seed(_), None) => unreachable!("`prepare` compiles the generator for any seed"),
        }
    }

    pub fn try_case(&self, case: &Case, cancelled: Cancelled) -> Result<Trial<'_>> {
        if cancelled() {
            return Err(Error::interrupted());
        }
        let input = self.input(case, cancelled)?;
        let start = || Process::start(&self.solution.program);
        let spares = || self.spares.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = spares().pop();
        let mut process = spare.map_or_else(start, Ok)?;
        process.send(&[&input]);
        if case.group == Group::Accuracy && case.number < self.cases.len() {
            let next = start().ok();
            spares().extend(next);
        }
        let outcome = process.finish(case.limits, cancelled)?;
        Ok(Trial::new(
            &self.solution,
            self.problem.comparison,
            input,
            case.expected.clone(),
            outcome,
        ))
    }
}
