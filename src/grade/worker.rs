//! A program that is kept running, and fed inputs in batches.

use std::time::{Duration, Instant};

use super::outcome::{Failure, Outcome};
use super::process::Process;
use crate::base::error::{Error, Result};
use crate::base::parallel::Cancelled;
use crate::compile::program::Program;
use crate::problem::Limits;

const BATCH_LENGTH: usize = 250;
/// Borrowed arguments are leaked, so a process that has grown by this much is replaced.
const RESTART_BYTES: u64 = 48 << 20;

pub struct Worker<'a> {
    program: &'a Program,
    cancelled: Cancelled<'a>,
    process: Option<Process<'a>>,
    /// The memory after its first batch, which is mostly its language's own.
    base_bytes: Option<u64>,
    /// If not, each call gets a process of its own.
    pub is_reused: bool,
    /// If not, a panic ends the batch.
    pub outlives_panics: bool,
    /// What is left of the time for all its calls. Waiting for a core uses none of it.
    pub budget: Duration,
}

impl<'a> Worker<'a> {
    pub fn new(program: &'a Program, cancelled: Cancelled<'a>) -> Self {
        let (process, base_bytes, budget) = (None, None, Duration::MAX);
        Self {
            program,
            cancelled,
            process,
            base_bytes,
            is_reused: true,
            outlives_panics: false,
            budget,
        }
    }

    /// The outcomes, up to and including the first that failed, passed the deadline or used up the
    /// budget.
    pub fn call_all(
        &mut self,
        inputs: &[impl AsRef<[u8]>],
        limits: Limits,
        deadline: Option<Instant>,
    ) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        for together in inputs.chunks(if self.is_reused { BATCH_LENGTH } else { 1 }) {
            if (self.cancelled)() {
                return Err(Error::interrupted());
            }
            let mut process = match self.process.take() {
                Some(kept) if self.is_reused => kept,
                _ => Process::start(self.program)?,
            };
            process.send(together)?;

            for _ in together {
                let outcome = process.next(limits, self.cancelled)?;
                let start = if self.is_reused { Duration::ZERO } else { process.processor_time() };
                self.budget =
                    self.budget.saturating_sub(outcome.time.unwrap_or_default().max(start));
                let is_last =
                    self.ends_batch(&outcome) || deadline.is_some_and(|end| Instant::now() > end);
                outcomes.push(outcome);
                if is_last {
                    return Ok(outcomes);
                }
            }
            self.keep(process, outcomes.last().and_then(|last| last.memory_bytes));
        }
        Ok(outcomes)
    }

    /// One call of a helper, such as the checker.
    pub fn call(&mut self, request: Vec<u8>) -> Result<Outcome> {
        Ok(self.call_all(&[request], Limits::HELPER, None)?.remove(0))
    }

    fn ends_batch(&self, outcome: &Outcome) -> bool {
        match outcome.answer {
            Ok(_) => self.budget.is_zero(),
            Err(Failure::Panic(_) | Failure::Unfit(_)) => {
                !self.outlives_panics || self.budget.is_zero()
            }
            Err(_) => true,
        }
    }

    fn keep(&mut self, process: Process<'a>, peak: Option<u64>) {
        self.base_bytes = self.base_bytes.or(peak);
        if peak.unwrap_or(0) < self.base_bytes.unwrap_or(0) + RESTART_BYTES {
            self.process = Some(process);
        }
    }
}
