//! What the tools add to grading: the input behind a hash, the line behind a crash, the growth
//! behind a time-out, the doubts about a filled case, and the record of each verdict.

use std::collections::VecDeque;

use super::earlier_answers::EarlierAnswers;
use super::progress;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::parallel::Cancelled;
use crate::compile::Compiler;
use crate::grade::submission::Submission;
use crate::grade::summary::Summary;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Review, Task};
use crate::problem::case::Case;
use crate::request::context::Context;
use crate::request::options::Command;
use crate::tools::diagnosis::{growth, trace};
use crate::tools::stress::fill;
use crate::tools::stress::locate::Graded;

/// Tracing a panic costs a compile and a run, so only a solution's first few get it.
const MOST_TRACES: usize = 3;

pub struct Reviewer<'a> {
    context: &'a Context<'a>,
    /// Only `judge compare` has them.
    earlier_answers: Option<EarlierAnswers>,
    /// Of each task before it was graded, if its verdict is to be remembered.
    fingerprints: VecDeque<String>,
    failures: usize,
    traces: usize,
}

impl<'a> Reviewer<'a> {
    pub fn new(context: &'a Context<'a>, tasks: &[Task]) -> Self {
        let remembered = tasks.iter().filter(|_| context.options.command == Command::Grade);
        let fingerprints = remembered.map(progress::fingerprint).collect();
        let earlier_answers =
            (context.options.command == Command::Compare).then(EarlierAnswers::default);
        Self { context, earlier_answers, fingerprints, failures: 0, traces: 0 }
    }

    /// Looking into a failure takes time, so it is done only where the report has room for it.
    fn is_shown(&self, case: &Case) -> bool {
        let options = self.context.options;
        match options.command {
            Command::Compare => false,
            _ if options.json => self.failures == 1 || case.input.many().is_some(),
            _ if options.quiet => false,
            Command::Run => true,
            _ => self.failures == 1,
        }
    }
}

impl Review for Reviewer<'_> {
    fn begin(&mut self, submission: &mut Submission) {
        (self.failures, self.traces) = (0, 0);
        if let Some(earlier_answers) = &mut self.earlier_answers {
            earlier_answers.lend(submission);
        }
    }

    fn trial<'s>(
        &mut self,
        compiler: &Compiler,
        task: &Task,
        submission: &'s Submission,
        case: &Case,
        mut trial: Trial<'s>,
    ) -> Result<Trial<'s>> {
        let graded = Graded { console: self.context.console, compiler, task, submission, case };
        graded.check_reached(&mut trial)?;
        if let Some(earlier_answers) = &mut self.earlier_answers {
            earlier_answers.note(case, &trial);
        }
        if trial.verdict() == Verdict::Accepted {
            return Ok(trial);
        }
        self.failures += 1;

        if self.is_shown(case) {
            let growth = growth_of(submission, case, &trial, compiler.cancelled);
            if case.input.many().is_some() {
                trial = graded.failing_input(trial)?;
            }
            if trial.verdict() == Verdict::TimeLimit || trial.misses(case) {
                trial.remarks.extend(growth);
            }
        }
        if self.traces < MOST_TRACES && trace::is_needed(&trial) {
            trial.caller = trace::caller(&trial, compiler, case.limits);
            self.traces += 1;
        }
        trial.remarks.extend(fill::doubt_about(&task.folder, &submission.problem.file, case));
        Ok(trial)
    }

    fn end(&mut self, summary: &Summary) {
        if let Some(fingerprint) = self.fingerprints.pop_front()
            && summary.verdict != Verdict::NotStarted
        {
            progress::record(
                &self.context.workspace,
                summary.task,
                &fingerprint,
                summary.verdict.status(),
            );
        }
    }
}

/// Only a time-out or a missed challenge on a generated input has one.
fn growth_of(
    submission: &Submission,
    case: &Case,
    trial: &Trial,
    cancelled: Cancelled,
) -> Option<Message> {
    let is_too_costly = trial.verdict() == Verdict::TimeLimit || trial.misses(case);
    let seeded = case.input.seeded().filter(|_| is_too_costly)?;
    let generator = submission.generator.as_ref()?;
    let plan = growth::plan_of(generator, seeded, trial.input(), cancelled)?;
    Some(growth::describe(trial.solution, generator, &plan, case.limits, cancelled))
}
