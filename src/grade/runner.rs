//! Runs the cases of one submission, each in a fresh process, from any number of threads.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::process::Process;
use super::submission::Submission;
use super::trial::Trial;
use crate::base::error::{Error, Result};
use crate::base::parallel::{self, Cancelled};
use crate::problem::Group;
use crate::problem::case::Case;

pub struct Runner<'a> {
    submission: &'a Submission,
    jobs: usize,
    /// Processes that wait for an input. Starting one costs more than most cases do.
    spares: Mutex<Vec<Process<'a>>>,
}

impl<'a> Runner<'a> {
    pub fn new(submission: &'a Submission, jobs: usize) -> Self {
        Self { submission, jobs, spares: Mutex::default() }
    }

    /// Gives `take` the trial of each case of a group, in order, until it breaks.
    pub fn try_all<Stop>(
        &self,
        group: Group,
        cancelled: Cancelled,
        mut take: impl FnMut(&Case, Result<Trial<'a>>) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let cases = self.submission.group(group);
        if group == Group::Accuracy {
            let work = |case, stopped: Cancelled| self.try_case(case, &|| stopped() || cancelled());
            return parallel::in_order(cases, self.jobs, work, take);
        }

        // A case with a tight limit runs alone, but a few large inputs are made side by side.
        for together in cases.chunks(self.jobs.min(parallel::cores())) {
            let make = |case| self.submission.input(case, cancelled);
            for (case, input) in together.iter().zip(parallel::map(together, self.jobs, make)) {
                take(case, input.and_then(|input| self.try_input(case, input, cancelled)))?;
            }
        }
        ControlFlow::Continue(())
    }

    pub fn try_case(&self, case: &Case, cancelled: Cancelled) -> Result<Trial<'a>> {
        match case.input.many() {
            Some(_) => self.submission.try_many(case, cancelled),
            None => self.try_input(case, self.submission.input(case, cancelled)?, cancelled),
        }
    }

    fn try_input(&self, case: &Case, input: Vec<u8>, cancelled: Cancelled) -> Result<Trial<'a>> {
        if cancelled() {
            return Err(Error::interrupted());
        }
        let Submission { solution, cases, .. } = self.submission;

        let spare = self.spares().pop();
        let mut process = spare.map_or_else(|| Process::start(&solution.program), Ok)?;
        process.send(&[&input])?;
        if case.group == Group::Accuracy && case.number < cases.len() {
            let next = Process::start(&solution.program)?;
            self.spares().push(next);
        }

        let outcome = process.finish(case.limits, cancelled)?;
        self.submission.examine(case, input, outcome)
    }

    fn spares(&self) -> MutexGuard<'_, Vec<Process<'a>>> {
        self.spares.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
