//! Runs the cases of one submission, each in a fresh process, from any number of threads.

use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use super::process::Process;
use super::submission::Submission;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::base::error::{Error, Result};
use crate::base::parallel::{self, Cancelled};
use crate::problem::Group;
use crate::problem::case::Case;

pub struct Runner<'a> {
    submission: &'a Submission,
    /// Whether there are more jobs than cores.
    is_crowded: bool,
    /// Cases share it, and one that has to run alone takes all of it.
    machine: RwLock<()>,
    /// Processes that wait for an input. Starting one costs more than most cases do.
    spares: Mutex<Vec<Process<'a>>>,
}

impl<'a> Runner<'a> {
    pub fn new(submission: &'a Submission, jobs: usize) -> Self {
        let is_crowded = jobs > parallel::cores();
        Self { submission, is_crowded, machine: RwLock::default(), spares: Mutex::default() }
    }

    pub fn try_case(&self, case: &Case, cancelled: Cancelled) -> Result<Trial<'a>> {
        let shared = self.machine.read();
        let trial = self.try_once(case, cancelled)?;
        drop(shared);

        // In a crowd it may only have waited for a core.
        let had_company = self.is_crowded && case.group == Group::Accuracy;
        if had_company && trial.verdict() == Verdict::TimeLimit {
            let _alone = self.machine.write();
            return self.try_once(case, cancelled);
        }
        Ok(trial)
    }

    fn try_once(&self, case: &Case, cancelled: Cancelled) -> Result<Trial<'a>> {
        if cancelled() {
            return Err(Error::interrupted());
        }
        let Submission { solution, cases, .. } = self.submission;
        let input = self.submission.input(case, cancelled)?;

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
