//! A program that is kept running, and fed inputs in batches.

use std::time::Instant;

use crate::base::error::Result;
use crate::compile::program::Program;
use crate::grade::outcome::{Failure, Outcome};
use crate::grade::process::Process;
use crate::problem::Limits;

/// Borrowed arguments are leaked, so a process that has grown by this much is replaced.
const RESTART_BYTES: u64 = 48 << 20;

pub struct Worker<'a> {
    program: &'a Program,
    process: Option<Process<'a>>,
    /// The memory after its first batch, which is mostly its language's own.
    base_bytes: Option<u64>,
    /// If not, each call gets a process of its own.
    pub is_reused: bool,
    /// If not, a panic ends the batch.
    pub outlives_panics: bool,
}

impl<'a> Worker<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, process: None, base_bytes: None, is_reused: true, outlives_panics: false }
    }

    /// The outcomes, up to and including the first that failed or that passed the deadline.
    pub fn call_all(
        &mut self,
        inputs: &[impl AsRef<[u8]>],
        limits: Limits,
        deadline: Option<Instant>,
    ) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        for together in inputs.chunks(if self.is_reused { inputs.len().max(1) } else { 1 }) {
            let mut process = match self.process.take() {
                Some(kept) if self.is_reused => kept,
                _ => Process::start(self.program)?,
            };
            process.send(together)?;

            for _ in together {
                let outcome = process.next(limits, &|| false)?;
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

    fn ends_batch(&self, outcome: &Outcome) -> bool {
        match outcome.answer {
            Ok(_) => false,
            Err(Failure::Panic(_) | Failure::Unfit(_)) => !self.outlives_panics,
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
