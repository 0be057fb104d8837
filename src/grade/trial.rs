//! One input tried on one solution, with all that a report may show of it.

use super::outcome::{Failure, Outcome};
use super::process;
use super::verdict::Verdict;
use crate::base::error::Result;
use crate::base::message::{Language, Message, ToMessage, message};
use crate::compile::checker::Checker;
use crate::compile::{Compiler, Solution};
use crate::problem::Limits;
use crate::types::compare::{Comparison, Difference};
use crate::types::encoded::Encoded;
use crate::types::hash::AnswerHash;

pub struct Trial<'a> {
    pub solution: &'a Solution,
    input: Vec<u8>,
    expected: Option<Vec<u8>>,
    is_checked: bool,
    pub outcome: Outcome,
    pub difference: Option<Difference>,
    /// The user's line behind a crash that names none.
    caller: Option<String>,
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
        let is_checked = expected.is_some();
        Self { solution, input, expected, is_checked, outcome, difference, caller: None }
    }

    /// For a case that has a hash in place of its result.
    pub fn compare_hash(&mut self, comparison: Comparison, expected: AnswerHash) {
        self.difference = self.actual().and_then(|actual| comparison.of_hash(expected, actual));
        self.is_checked = true;
    }

    /// Lets the checker have the last word. `call` runs it on a request.
    pub fn check(
        &mut self,
        checker: &Checker,
        call: impl FnOnce(Vec<u8>) -> Result<Outcome>,
    ) -> Result<()> {
        let Some((expected, actual)) = self.expected().zip(self.actual()) else { return Ok(()) };
        let input = Encoded::new(&self.input, &self.solution.input);
        let outcome = call(checker.request(self.solution, [input, expected, actual])?)?;

        let reply = outcome.answer.map_err(|failure| checker.fault(failure.to_message()))?;
        self.difference = checker.difference(&reply);
        Ok(())
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome.answer {
            Err(failure) => failure.verdict(),
            Ok(_) if self.difference.is_some() => Verdict::WrongAnswer,
            Ok(_) => Verdict::Accepted,
        }
    }

    pub fn is_unchecked(&self) -> bool {
        !self.is_checked && self.outcome.answer.is_ok()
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
        let answer = self.outcome.answer.as_ref().ok()?;
        Some(Encoded::new(answer, &self.solution.signature.returns.shape))
    }

    /// Why there is no answer.
    pub fn cause(&self) -> Option<Message> {
        let cause = self.outcome.answer.as_ref().err()?.to_message();
        Some(match &self.caller {
            Some(place) => {
                cause.above(message!("called from {place}", "호출한 곳: {place}", place))
            }
            None => cause,
        })
    }

    /// A panic inside std, such as an overflow in `sum`, names only a line of std. A crash in C++
    /// names none at all.
    pub fn needs_trace(&self) -> bool {
        match &self.outcome.answer {
            Err(Failure::Panic(words)) => !words.contains(&self.solution.source.label),
            Err(Failure::Exit(_)) => !self.solution.is_rust(),
            _ => false,
        }
    }

    /// Runs the input again on a build that prints a backtrace, to find the user's line.
    pub fn trace(&mut self, compiler: &Compiler, limits: Limits) {
        let Some(program) = compiler.traced(self.solution) else { return };
        let backtrace = match process::run(&program, &self.input, limits, compiler.cancelled) {
            Ok(Outcome { answer: Err(Failure::Panic(words)), .. }) => words,
            Ok(crash) => program.words(crash.output.render(Language::English).as_bytes()),
            Err(_) => return,
        };

        let label = &self.solution.source.label;
        let backtrace = backtrace.replace('\\', "/");
        let position = backtrace.lines().find_map(|line| line.split_once(label));
        self.caller = position.map(|(_, position)| format!("{label}{position}"));
    }
}
