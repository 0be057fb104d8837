//! What the tools add to a trial: the input behind a hash, the line behind a crash, and the growth
//! behind a time-out.

use crate::base::error::Result;
use crate::base::message::Message;
use crate::grade::submission::Submission;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Graded, Review};
use crate::request::context::Context;
use crate::request::options::Command;
use crate::tools::diagnosis::{growth, trace};
use crate::tools::stress::locate::Locator;

/// Tracing a panic costs a compile and a run, so only a solution's first few get it.
const MOST_TRACES: usize = 3;

pub struct Diagnoses<'a> {
    context: &'a Context<'a>,
    /// Whether the report has only a row for a problem that passed.
    is_in_rows: bool,
    failures: usize,
    traces: usize,
}

impl<'a> Diagnoses<'a> {
    pub fn new(context: &'a Context<'a>, is_in_rows: bool) -> Self {
        Self { context, is_in_rows, failures: 0, traces: 0 }
    }

    /// Looking into a failure takes time, so it is done only where the report has room for it.
    fn is_shown(&self, graded: &Graded, trial: &Trial) -> bool {
        let options = self.context.options;
        match options.command {
            Command::Compare => false,
            _ if options.json => self.failures == 1 || graded.case.input.many().is_some(),
            _ if options.quiet => false,
            _ if self.is_in_rows && trial.misses(graded.case) && !options.strict => false,
            Command::Run => true,
            _ => self.failures == 1,
        }
    }
}

impl Review for Diagnoses<'_> {
    fn begin(&mut self, _submission: &mut Submission) {
        (self.failures, self.traces) = (0, 0);
    }

    fn trial<'s>(&mut self, graded: &Graded<'_, 's>, mut trial: Trial<'s>) -> Result<Trial<'s>> {
        let locator = Locator { console: self.context.console, graded: *graded };
        locator.check_reached(&mut trial)?;
        if trial.verdict() == Verdict::Accepted {
            return Ok(trial);
        }
        self.failures += 1;

        if self.is_shown(graded, &trial) {
            let growth = growth_of(graded, &trial);
            if graded.case.input.many().is_some() {
                trial = locator.failing_input(trial)?;
            }
            if is_too_costly(graded, &trial) {
                trial.remarks.extend(growth);
            }
        }
        if self.traces < MOST_TRACES && trace::is_needed(&trial) {
            trial.caller = trace::caller(&trial, graded.compiler, graded.case.limits);
            self.traces += 1;
        }
        Ok(trial)
    }
}

fn is_too_costly(graded: &Graded, trial: &Trial) -> bool {
    trial.verdict() == Verdict::TimeLimit || trial.misses(graded.case)
}

/// Only a generated input has smaller ones of its kind.
fn growth_of(graded: &Graded, trial: &Trial) -> Option<Message> {
    let Graded { compiler, submission, case, .. } = graded;
    let seeded = case.input.seeded().filter(|_| is_too_costly(graded, trial))?;
    let generator = submission.generator.as_ref()?;
    let plan = growth::plan_of(generator, seeded, trial.input(), compiler.cancelled)?;
    Some(growth::describe(trial.solution, generator, &plan, case.limits, compiler.cancelled))
}
