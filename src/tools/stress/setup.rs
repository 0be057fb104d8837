//! A problem's programs, compiled and ready to be set against each other.

use super::reference::{self, Reference};
use crate::base::error::Result;
use crate::base::parallel;
use crate::compile::checker::Checker;
use crate::compile::generator::{self, Generator};
use crate::compile::program::Flavor;
use crate::compile::{Compiler, Solution};
use crate::grade::process;
use crate::grade::trial::Trial;
use crate::problem::workspace::{CASES, Folder, GENERATOR};
use crate::problem::{Limits, Problem, Rules, case};
use crate::report::console::Console;
use crate::request::context::Context;
use crate::tools::starter::todos;
use crate::types::tokens;

pub struct Setup<'a> {
    pub console: &'a Console,
    pub folder: &'a Folder,
    pub problem: Problem,
    pub solution: Solution,
    pub generator: Generator,
    /// The lines of the generator that it is unsure of. With any, an input may be invalid.
    pub doubts: Vec<String>,
    pub reference: Option<Reference>,
    pub checker: Option<Checker>,
}

impl<'a> Setup<'a> {
    pub fn for_search(
        context: &Context<'a>,
        compiler: &Compiler,
        folder: &'a Folder,
    ) -> Result<Self> {
        let name = context.options.solution();
        let trusted = reference::choose(context.options, folder, &name)?;
        let problem = Problem::parse(folder.read(CASES)?)?;
        Self::new(context, compiler, folder, problem, trusted)
    }

    /// A `reference.*` must pass the written accuracy cases of `problem`.
    pub fn new(
        context: &Context<'a>,
        compiler: &Compiler,
        folder: &'a Folder,
        problem: Problem,
        trusted: Option<String>,
    ) -> Result<Self> {
        generator::require(folder, GENERATOR)?;
        let generator_source = folder.code(GENERATOR)?;
        let doubts = todos::find(generator_source.body());

        // These builds go into the cache side by side, where what follows finds them.
        let rules = problem.rules;
        let mut sources =
            vec![(folder.code(&context.options.solution())?, Flavor::Solution, rules)];
        sources.push((generator_source, Flavor::Generator, Rules::default()));
        if let Some(name) = &trusted {
            sources.push((folder.code(name)?, Flavor::Solution, rules));
        }
        sources.retain(|(source, ..)| {
            tokens::reaching_outside(&tokens::code(source.body())).is_none()
        });
        parallel::map(&sources, parallel::cores(), |(source, flavor, rules)| {
            compiler.program(source, *flavor, *rules)
        });

        let solution = compiler.approach(folder, &context.options.solution(), rules)?;
        let reference = trusted.map(|name| Reference::new(compiler, folder, &name, &solution));
        let reference = reference.transpose()?;
        let generator = Generator::new(compiler, folder, &solution)?;

        let checker = Checker::find(compiler, folder, &solution)?;

        let console = context.console;
        let mut setup =
            Self { console, folder, problem, solution, generator, doubts, reference, checker };
        if let Some(reference) = setup.reference.as_ref().filter(|it| it.is_pasted) {
            let cases = case::bind(&mut setup.problem, &setup.solution.signature)?;
            reference.prove(&setup, &cases)?;
        }
        Ok(setup)
    }

    /// One input in a process of its own, under the problem's limits.
    pub fn try_afresh(&self, input: Vec<u8>, expected: Option<Vec<u8>>) -> Result<Trial<'_>> {
        let outcome = process::run(&self.solution.program, &input, self.problem.limits, &|| false)?;
        self.checked(Trial::new(&self.solution, self.problem.comparison, input, expected, outcome))
    }

    pub fn checked<'t>(&self, mut trial: Trial<'t>) -> Result<Trial<'t>> {
        if let Some(checker) = &self.checker {
            trial.check(checker, |request| {
                process::run(&checker.program, &request, Limits::HELPER, &|| false)
            })?;
        }
        Ok(trial)
    }
}
