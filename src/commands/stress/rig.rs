//! The generator, the reference and the solution, each kept running and fed inputs in batches.
//!
//! That is what makes stress fast, but global state or a short time limit can make a sound
//! solution look wrong. So a batch only yields a suspect, which fresh processes must confirm.

use std::time::{Duration, Instant};

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::compile::Solution;
use crate::compile::program::Program;
use crate::driver::random::{Plan, Tape};
use crate::grade::generator::{self, Generator};
use crate::grade::outcome::Outcome;
use crate::grade::process::{self, Process};
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::problem::{Limits, Problem};
use crate::report::console::Console;
use crate::report::detail;
use crate::types::codec::{self, Misfit};

const SUSPECT_AFTER: Duration = Duration::from_secs(1);
/// For the generator and the reference, whatever the problem's own limits are.
const HELPER_LIMITS: Limits = Limits { time: Duration::from_secs(5), memory_bytes: 2048 << 20 };
/// Borrowed arguments are leaked, so a process that has grown this large is replaced.
const RESTART_BYTES: u64 = 48 << 20;

pub struct Rig<'a> {
    console: &'a Console,
    problem: &'a Problem,
    generator: &'a Generator,
    reference: &'a Solution,
    solution: &'a Solution,
    /// Those of the three programs above, in that order.
    workers: [Worker<'a>; 3],
    /// How long the solution may take before it is a suspect.
    pub patience: Duration,
}

#[derive(Default)]
pub struct Batch {
    pub suspect: Option<Suspect>,
    /// In bytes, one for each input that was tried, up to and including the suspect.
    pub input_sizes: Vec<usize>,
    pub slowest_reference: Duration,
}

pub struct Suspect {
    pub plan: Plan,
    pub tape: Tape,
    pub input: Vec<u8>,
    pub verdict: Verdict,
}

impl<'a> Rig<'a> {
    pub fn new(
        console: &'a Console,
        problem: &'a Problem,
        generator: &'a Generator,
        reference: &'a Solution,
        solution: &'a Solution,
    ) -> Self {
        let programs = [&generator.program, &reference.program, &solution.program];
        let workers = programs.map(|program| Worker { program, process: None, is_reused: true });
        let patience = problem.limits.time.min(SUSPECT_AFTER);
        Self { console, problem, generator, reference, solution, workers, patience }
    }

    /// Gives up the shortcut that led to a false suspect: the short limit, else the reused
    /// processes. False if none was left.
    pub fn drop_shortcut(&mut self, false_verdict: Verdict) -> bool {
        if false_verdict == Verdict::TimeLimit && self.patience < self.problem.limits.time {
            self.patience = self.problem.limits.time;
            return true;
        }
        let was_reused = self.workers[2].is_reused;
        self.workers[1..].iter_mut().for_each(|worker| worker.is_reused = false);
        was_reused
    }

    /// Tries, in order, the plans whose tapes are `wanted`, until one fails or time is up.
    pub fn try_plans(
        &mut self,
        plans: &[Plan],
        deadline: Option<Instant>,
        wanted: impl Fn(&Tape) -> bool,
    ) -> Result<Batch> {
        let requests: Vec<_> = plans.iter().map(generator::request).collect();
        let (mut made, mut inputs) = (Vec::new(), Vec::new());
        let outcomes = self.workers[0].call_all(&requests, HELPER_LIMITS, deadline)?;
        for (plan, outcome) in plans.iter().zip(outcomes) {
            let answer = outcome.answer.map_err(|failure| self.generator.fault(&failure))?;
            let (tape, input) = self.generator.read(answer)?;
            if wanted(&tape) {
                made.push((plan, tape));
                inputs.push(input);
            }
        }
        let converted =
            inputs.iter().map(|input| self.for_reference(input)).collect::<Result<Vec<_>>>()?;
        let limits = Limits { time: SUSPECT_AFTER, ..HELPER_LIMITS };
        let trusted = self.workers[1].call_all(&converted, limits, deadline)?;
        let limits = Limits { time: self.patience, ..self.problem.limits };
        let tested = self.workers[2].call_all(&inputs[..trusted.len()], limits, deadline)?;

        let mut batch = Batch::default();
        for (((plan, tape), input), (trusted, tested)) in
            made.into_iter().zip(inputs).zip(trusted.into_iter().zip(tested))
        {
            batch.input_sizes.push(input.len());
            batch.slowest_reference =
                batch.slowest_reference.max(trusted.time.unwrap_or(SUSPECT_AFTER));
            let expected = match trusted.answer {
                Ok(answer) => self.as_expected(answer)?,
                Err(_) => self.ask_reference(&input)?,
            };
            let trial =
                Trial::new(self.solution, self.problem.comparison, input, Some(expected), tested);
            if trial.verdict() != Verdict::Accepted {
                let (input, verdict) = (trial.input().to_vec(), trial.verdict());
                batch.suspect = Some(Suspect { plan: plan.clone(), tape, input, verdict });
                break;
            }
        }
        Ok(batch)
    }

    /// The failure, if the input fails in fresh processes under the problem's own limits.
    pub fn confirm(&self, input: &[u8]) -> Result<Option<Trial<'a>>> {
        let expected = Some(self.ask_reference(input)?);
        let outcome = process::run(&self.solution.program, input, self.problem.limits, &|| false)?;
        let trial =
            Trial::new(self.solution, self.problem.comparison, input.into(), expected, outcome);
        Ok(Some(trial).filter(|trial| trial.verdict() != Verdict::Accepted))
    }

    fn ask_reference(&self, input: &[u8]) -> Result<Vec<u8>> {
        let input = self.for_reference(input)?;
        let outcome = process::run(&self.reference.program, &input, HELPER_LIMITS, &|| false)?;
        if let Ok(answer) = outcome.answer {
            return self.as_expected(answer);
        }
        let trial = Trial::new(self.reference, self.problem.comparison, input, None, outcome);
        let cause = message!("the reference failed", "기준 풀이가 실패했습니다");
        let cause = cause.above(detail::failure(self.console, &trial).trim_end());
        let fix = message!(
            "mend it, or narrow generate.rs to the inputs that it should handle",
            "기준 풀이를 고치거나, generate.rs가 올바른 입력만 만들게 하세요"
        );
        Err(Error::new(cause, fix).at(&self.reference.source.label))
    }

    fn for_reference(&self, input: &[u8]) -> Result<Vec<u8>> {
        codec::convert(input.into(), &self.solution.input, &self.reference.input)
            .map_err(|misfit| self.mismatch(&misfit, "arguments"))
    }

    fn as_expected(&self, answer: Vec<u8>) -> Result<Vec<u8>> {
        let [from, to] = [self.reference, self.solution].map(|it| &it.signature.returns.shape);
        codec::convert(answer, from, to).map_err(|misfit| self.mismatch(&misfit, "result"))
    }

    fn mismatch(&self, misfit: &Misfit, name: &str) -> Error {
        let cause = message!(
            "the reference and the solution differ in type: {cause}",
            "기준 풀이와 풀이의 타입이 다릅니다: {cause}",
            cause = misfit.cause(name)
        );
        Error::new(cause, message!("give both the same signature", "둘의 시그니처를 맞추세요"))
            .at(&self.reference.source.label)
    }
}

struct Worker<'a> {
    program: &'a Program,
    process: Option<Process<'a>>,
    is_reused: bool,
}

impl Worker<'_> {
    /// The outcomes, up to and including the first that failed or that passed the deadline.
    fn call_all(
        &mut self,
        inputs: &[Vec<u8>],
        limits: Limits,
        deadline: Option<Instant>,
    ) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        for together in inputs.chunks(if self.is_reused { inputs.len().max(1) } else { 1 }) {
            let kept = self.process.take().filter(|_| self.is_reused);
            let mut process = kept.map_or_else(|| Process::start(self.program), Ok)?;
            process.send(together)?;
            let mut peak = None;
            for _ in together {
                let outcome = process.next(limits, &|| false)?;
                let is_last =
                    outcome.answer.is_err() || deadline.is_some_and(|end| Instant::now() > end);
                peak = outcome.memory_bytes;
                outcomes.push(outcome);
                if is_last {
                    return Ok(outcomes);
                }
            }
            self.process = (peak < Some(RESTART_BYTES)).then_some(process);
        }
        Ok(outcomes)
    }
}
