//! One input tried on one solution, with all that a report may show of it.

use super::outcome::{Failure, Outcome};
use super::verdict::Verdict;
use crate::base::error::Result;
use crate::base::message::{Message, ToMessage, message};
use crate::compile::Solution;
use crate::compile::checker::Checker;
use crate::problem::Group;
use crate::problem::case::Case;
use crate::types::compare::{Comparison, Difference};
use crate::types::encoded::Encoded;

pub struct Trial<'a> {
    pub solution: &'a Solution,
    input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub is_checked: bool,
    pub outcome: Outcome,
    pub difference: Option<Difference>,
    /// The user's line behind a crash that names none.
    pub caller: Option<String>,
    /// For a trial that stands for many inputs, and so has no input or answer of its own.
    pub count: Option<usize>,
    /// The answers of such a trial, if its time ran out before its last input.
    pub cut_short: Option<Vec<Vec<u8>>>,
    /// What a reviewer has to add.
    pub remarks: Vec<Message>,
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
        Self {
            solution,
            input,
            expected,
            is_checked,
            outcome,
            difference,
            caller: None,
            count: None,
            cut_short: None,
            remarks: Vec::new(),
        }
    }

    /// With the calls' total time and their highest peak.
    pub fn of_many(solution: &'a Solution, outcomes: &[Outcome]) -> Self {
        let whole = Outcome {
            time: outcomes.iter().map(|outcome| outcome.time).sum(),
            memory_bytes: outcomes.iter().filter_map(|outcome| outcome.memory_bytes).max(),
            ..Outcome::of(Vec::new())
        };
        let trial = Self::new(solution, Comparison::default(), Vec::new(), None, whole);
        Self { count: Some(outcomes.len()), ..trial }
    }

    /// Lets the checker have the last word. `call` runs it on a request. Where an answer was too
    /// long to keep, `may_lack_result` lets the solution's own stand in for it.
    pub fn check(
        &mut self,
        checker: &Checker,
        may_lack_result: bool,
        call: impl FnOnce(Vec<u8>) -> Result<Outcome>,
    ) -> Result<()> {
        let expected = self.expected().or(self.actual().filter(|_| may_lack_result));
        let Some((expected, actual)) = expected.zip(self.actual()) else { return Ok(()) };
        let input = Encoded::new(&self.input, &self.solution.input);
        let outcome = call(checker.request(self.solution, [input, expected, actual])?)?;

        let reply = outcome.answer.map_err(|failure| checker.fault(failure.to_message()))?;
        self.difference = checker.difference(&reply);
        self.is_checked = true;
        Ok(())
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome.answer {
            Err(failure) => failure.verdict(),
            Ok(_) if self.difference.is_some() => Verdict::WrongAnswer,
            Ok(_) => Verdict::Accepted,
        }
    }

    /// Whether this is a challenge that only went over a limit.
    pub fn misses(&self, case: &Case) -> bool {
        use Failure::{MemoryRefused, OverMemory, OverTime, TooManyPrints};
        let answer = &self.outcome.answer;
        case.group == Group::Challenge
            && matches!(answer, Err(OverTime(_) | OverMemory(_) | MemoryRefused | TooManyPrints))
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
            .filter(|_| self.count.is_none())
    }

    pub fn expected(&self) -> Option<Encoded<'_>> {
        Some(Encoded::new(self.expected.as_ref()?, &self.solution.signature.returns.shape))
    }

    pub fn actual(&self) -> Option<Encoded<'_>> {
        let answer = self.outcome.answer.as_ref().ok().filter(|_| self.count.is_none())?;
        Some(Encoded::new(answer, &self.solution.signature.returns.shape))
    }

    /// The trial of one input, for another handle on the same solution.
    pub fn of(self, solution: &Solution) -> Trial<'_> {
        let Self { input, expected, is_checked, outcome, difference, .. } = self;
        let blank = Trial::new(solution, Comparison::default(), input, None, outcome);
        Trial { expected, is_checked, difference, ..blank }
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
}
