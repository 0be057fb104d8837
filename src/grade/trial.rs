//! One input tried on one solution, with all that a report may show of it.

use crate::compile::{Compiler, Flavor, Solution};
use crate::grade::process::{
    Outcome, {self},
};
use crate::grade::verdict::Verdict;
use crate::problem::Limits;
use crate::types::compare::{Comparison, Difference};
use crate::types::encoded::Encoded;

pub struct Trial<'a> {
    pub solution: &'a Solution,
    input: Vec<u8>,
    expected: Option<Vec<u8>>,
    pub outcome: Outcome,
    pub difference: Option<Difference>,
}

impl<'a> Trial<'a> {
    pub fn new(
        solution: &'a Solution,
        comparison: Comparison,
        input: Vec<u8>,
        expected: Option<Vec<u8>>,
        outcome: Outcome,
    ) -> Self {
        let shape = &solution.signature.returns.shape;
        let answers = expected.as_ref().zip(outcome.answer.as_ref().ok());
        let difference =
            answers.and_then(|(expected, actual)| comparison.of_bytes(expected, actual, shape));
        Self { solution, input, expected, outcome, difference }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome.answer {
            Err(failure) => failure.verdict,
            Ok(_) if self.difference.is_some() => Verdict::WrongAnswer,
            Ok(_) => Verdict::Accepted,
        }
    }

    pub fn is_unchecked(&self) -> bool {
        self.expected.is_none() && self.outcome.answer.is_ok()
    }

    pub fn input(&self) -> &[u8] {
        &self.input
    }

    /// Each argument under its key.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, Encoded<'_>)> {
        let keys = self.solution.signature.parameters.iter().map(|parameter| parameter.key());
        keys.zip(Encoded::new(&self.input, &self.solution.input).items())
    }

    pub fn expected(&self) -> Option<Encoded<'_>> {
        Some(Encoded::new(self.expected.as_ref()?, &self.solution.signature.returns.shape))
    }

    pub fn actual(&self) -> Option<Encoded<'_>> {
        Some(Encoded::new(
            self.outcome.answer.as_ref().ok()?,
            &self.solution.signature.returns.shape,
        ))
    }

    /// A panic inside std, such as an overflow in `sum`, names a line of std. This runs the input
    /// again on a build with line tables and adds the user's line. Returns whether it had to.
    pub fn trace_panic(&mut self, compiler: &Compiler, limits: Limits) -> bool {
        let source = &self.solution.source;
        let Err(failure) = &mut self.outcome.answer else { return false };
        if !failure.message.starts_with("panicked") || failure.message.contains(&source.label) {
            return false;
        }
        let traced = compiler.program(source, Flavor::Traced).ok().and_then(|program| {
            process::run(&program, &self.input, limits, compiler.rustc.cancelled).ok()?.answer.err()
        });
        let backtrace = traced.map(|traced| traced.message.replace('\\', "/")).unwrap_or_default();
        let position = backtrace.lines().find_map(|line| line.split_once(&source.label));
        if let Some((_, position)) = position {
            failure.message += &format!("\ncalled from {}{position}", source.label);
        }
        true
    }
}
