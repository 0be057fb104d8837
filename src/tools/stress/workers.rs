//! The generator, the reference and the solution, each kept running and fed inputs in batches.
//!
//! That is what makes stress fast, but global state or a short time limit can make a sound
//! solution look wrong. So a batch only yields a suspect, which fresh processes must confirm.

use std::time::{Duration, Instant};

use super::reference::{Expected, as_fault};
use super::setup::Setup;
use super::trust::{self, Answered};
use crate::base::error::Result;
use crate::driver::random::{Plan, Tape};
use crate::driver::wire;
use crate::grade::generator;
use crate::grade::outcome::Outcome;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::worker::Worker;
use crate::problem::Limits;

const SUSPECT_AFTER: Duration = Duration::from_secs(1);

pub struct Workers<'a> {
    setup: &'a Setup<'a>,
    generator: Worker<'a>,
    reference: Option<Worker<'a>>,
    solution: Worker<'a>,
    checker: Option<Worker<'a>>,
    /// For a solution with global state: a reused process, to see whether that state leaks.
    shadow: Option<Worker<'a>>,
    pub has_seen_a_leak: bool,
    /// How long the solution may take before it is a suspect.
    pub patience: Duration,
}

/// An input, and the choices that made it.
#[derive(Clone)]
pub struct Sample {
    pub plan: Plan,
    pub tape: Tape,
    pub input: Vec<u8>,
}

#[derive(Default)]
pub struct Batch {
    /// Each input up to and including the suspect, and whether it was skipped.
    pub tried: Vec<(Vec<u8>, bool)>,
    /// The reference's answers to them, if another trusted file could check those.
    pub answered: Vec<Answered>,
    pub suspect: Option<Suspect>,
    /// The longest call of the reference, or without one of the solution.
    pub slowest: Duration,
}

#[derive(Clone)]
pub struct Suspect {
    pub sample: Sample,
    pub expected: Expected,
    pub verdict: Verdict,
}

/// What came of a second look at a suspect.
pub enum Confirmation<'a> {
    Fails(Box<Trial<'a>>),
    /// One of the shortcuts was to blame, and is no longer taken.
    ShortcutDropped,
    Unexplained,
}

impl<'a> Workers<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let worker = |program| Worker::new(program, setup.cancelled);
        let reference = setup.reference().map(|it| worker(&it.solution.program));

        // State could hide a bug that only the first call of a process shows.
        let has_state = setup.solution.has_changing_static();
        let mut solution = worker(&setup.solution.program);
        solution.is_reused = !has_state;

        Self {
            setup,
            generator: worker(&setup.generator.program),
            reference,
            solution,
            checker: setup.checker.map(|checker| worker(&checker.program)),
            shadow: has_state.then(|| worker(&setup.solution.program)),
            has_seen_a_leak: false,
            patience: setup.limits.time.min(SUSPECT_AFTER),
        }
    }

    /// Tries the samples in order, until one fails or time is up.
    pub fn try_samples(
        &mut self,
        samples: Vec<Sample>,
        deadline: Option<Instant>,
    ) -> Result<Batch> {
        let mut batch = Batch::default();
        let answers = self.consult(&samples, deadline, &mut batch.slowest)?;

        let valid = samples.iter().zip(&answers).filter(|(_, it)| **it != Expected::Skipped);
        let inputs: Vec<&[u8]> = valid.map(|(sample, _)| &sample.input[..]).collect();
        let mut outcomes = self.call_solution(&inputs, deadline)?.into_iter();

        for (sample, expected) in samples.into_iter().zip(answers) {
            if expected == Expected::Skipped {
                batch.tried.push((sample.input, true));
                continue;
            }
            let Some(outcome) = outcomes.next() else { break };
            if expected == Expected::Unchecked {
                batch.slowest = batch.slowest.max(outcome.time.unwrap_or_default());
            }

            batch.tried.push((sample.input.clone(), false));
            if let (Expected::Answer(answer), [_, _, ..]) = (&expected, &self.setup.references[..])
            {
                batch.answered.push((sample.input.clone(), answer.clone()));
            }
            let verdict = self.verdict(&sample.input, &expected, outcome)?;
            if verdict != Verdict::Accepted {
                batch.suspect = Some(Suspect { sample, expected, verdict });
                break;
            }
        }
        Ok(batch)
    }

    pub fn generate(&mut self, plans: &[Plan], deadline: Option<Instant>) -> Result<Vec<Sample>> {
        let generator = &self.setup.generator;
        let requests: Vec<_> = plans.iter().map(wire::bytes_of).collect();
        let outcomes = self.generator.call_all(&requests, Limits::HELPER, deadline)?;

        let mut samples = Vec::new();
        for (plan, outcome) in plans.iter().zip(outcomes) {
            let (tape, arguments) = generator::read(generator, outcome)?;
            samples.push(Sample { plan: plan.clone(), tape, input: generator.input(arguments)? });
        }
        Ok(samples)
    }

    /// What the reference makes of the samples, or of the first few if it was cut short.
    pub fn consult(
        &mut self,
        samples: &[Sample],
        deadline: Option<Instant>,
        slowest: &mut Duration,
    ) -> Result<Vec<Expected>> {
        let (Some(reference), Some(worker)) = (self.setup.reference(), &mut self.reference) else {
            return Ok(vec![Expected::Unchecked; samples.len()]);
        };
        let inputs: Vec<&[u8]> = samples.iter().map(|sample| &sample.input[..]).collect();
        let limits = Limits { time: SUSPECT_AFTER, ..Limits::HELPER };
        let outcomes = worker.call_all(&inputs, limits, deadline).map_err(as_fault)?;

        let mut answers = Vec::new();
        for (input, outcome) in inputs.iter().zip(outcomes) {
            *slowest = outcome.time.unwrap_or(SUSPECT_AFTER).max(*slowest);
            answers.push(match reference.read(&outcome) {
                Some(expected) => expected,
                None => self.setup.ask(reference, input)?,
            });
        }
        Ok(answers)
    }

    fn call_solution(
        &mut self,
        inputs: &[&[u8]],
        deadline: Option<Instant>,
    ) -> Result<Vec<Outcome>> {
        let limits = Limits { time: self.patience, ..self.setup.limits };
        let outcomes = self.solution.call_all(inputs, limits, deadline)?;
        let Some(shadow) = self.shadow.as_mut().filter(|_| !self.has_seen_a_leak) else {
            return Ok(outcomes);
        };

        let answered = outcomes.iter().take_while(|outcome| outcome.answer.is_ok()).count();
        let reused = shadow.call_all(&inputs[..answered], limits, deadline)?;
        for ((input, fresh), reused) in inputs.iter().zip(&outcomes).zip(reused) {
            let expected = Expected::Answer(fresh.answer.as_deref().unwrap_or_default().into());
            self.has_seen_a_leak |= self.verdict(input, &expected, reused)? != Verdict::Accepted;
        }
        Ok(outcomes)
    }

    fn verdict(&mut self, input: &[u8], expected: &Expected, outcome: Outcome) -> Result<Verdict> {
        let Setup { solution, problem, .. } = self.setup;
        let expected = expected.clone().answer();
        let mut trial = Trial::new(solution, problem.comparison, input.into(), expected, outcome);
        if let Some((checker, worker)) = self.setup.checker.zip(self.checker.as_mut()) {
            trial.check(checker, false, |request| worker.call(request))?;
        }
        Ok(trial.verdict())
    }

    /// Tries a suspect in fresh processes, under the problem's own limits.
    pub fn confirm(&mut self, suspect: &Suspect) -> Result<Confirmation<'a>> {
        let setup = self.setup;
        let input = &suspect.sample.input;
        let expected = match setup.reference() {
            Some(reference) => setup.ask(reference, input)?,
            None => Expected::Unchecked,
        };

        if expected != suspect.expected
            && let Some(worker) = self.reference.as_mut().filter(|worker| worker.is_reused)
        {
            worker.is_reused = false;
            return Ok(Confirmation::ShortcutDropped);
        }
        if expected == Expected::Skipped {
            return Ok(Confirmation::Unexplained);
        }

        let trial =
            trust::try_afresh(setup, input.clone(), setup.reference().zip(expected.answer()))?;
        if trial.verdict() != Verdict::Accepted {
            return Ok(Confirmation::Fails(trial.into()));
        }
        Ok(self.drop_shortcut(suspect.verdict))
    }

    /// The solution passed on its own, so the short time limit or its reused process was to blame.
    fn drop_shortcut(&mut self, false_verdict: Verdict) -> Confirmation<'a> {
        let limit = self.setup.limits.time;
        if false_verdict == Verdict::TimeLimit && self.patience < limit {
            self.patience = limit;
        } else if self.solution.is_reused {
            self.solution.is_reused = false;
            self.has_seen_a_leak =
                matches!(false_verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        } else {
            return Confirmation::Unexplained;
        }
        Confirmation::ShortcutDropped
    }
}
