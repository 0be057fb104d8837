//! The tiny judge: runs each case of a solution, and tells a report of each verdict.
//!
//! It may use `base`, `driver`, `types`, `problem` and `compile`. Read this file, then
//! `submission`, `runner`, `process` and `trial`.

mod call;
pub mod generator;
pub mod outcome;
mod precedents;
mod prints;
pub mod process;
pub mod runner;
pub mod submission;
pub mod summary;
pub mod trial;
pub mod verdict;

use std::ops::ControlFlow::{Break, Continue};

use precedents::Precedents;
use runner::Runner;
use submission::Submission;
use summary::Summary;
use trial::Trial;
use verdict::{Status, Verdict};

use crate::base::error::{Kind, Result};
use crate::base::parallel;
use crate::compile::Compiler;
use crate::problem::case;
use crate::problem::case::Case;
use crate::problem::workspace::Folder;

/// Tracing a panic costs a compile and a run, so only a problem's first few get it.
const MOST_TRACES: usize = 3;

/// One solution file to grade.
pub struct Task {
    pub folder: Folder,
    pub solution: String,
}

pub trait Report {
    fn begin(&mut self, _task: &Task, _submission: Option<&Submission>) -> Result<()> {
        Ok(())
    }
    fn case(&mut self, _case: &Case, _trial: &Trial) -> Result<()> {
        Ok(())
    }
    fn end(&mut self, _summary: &Summary) -> Result<()> {
        Ok(())
    }
    fn finish(&mut self, _summaries: &[Summary]) -> Result<()> {
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub enum Selection {
    All,
    /// All, and where a case has no result the approaches must agree with the first that answers.
    Compared,
    /// What `judge run` runs: the `[[case]]`s, or the one with this number.
    Examples(Option<usize>),
}

pub struct Grader<'a> {
    /// Without a compiler, every task fails with the reason.
    pub compiler: Result<&'a Compiler<'a>>,
    pub selection: Selection,
    pub jobs: usize,
    pub fail_fast: bool,
}

impl Grader<'_> {
    pub fn grade(&self, tasks: &[Task], report: &mut dyn Report) -> Result<Status> {
        let mut summaries = Vec::new();
        let mut precedents = Precedents::default();
        // A few are compiled together and then run, so that no case is timed beside a compiler.
        'tasks: for together in tasks.chunks(self.jobs) {
            let submissions = parallel::map(together, self.jobs, |task| self.prepare(task));
            for (task, submission) in together.iter().zip(submissions) {
                let summary = self.grade_one(task, submission, &mut precedents, report)?;
                let has_failed = summary.verdict.status() == Status::Failed;
                summaries.push(summary);
                if has_failed && self.fail_fast {
                    break 'tasks;
                }
            }
        }

        report.finish(&summaries)?;
        let worst = summaries.iter().map(|summary| summary.verdict.status()).max();
        Ok(worst.unwrap_or(Status::Passed))
    }

    fn prepare(&self, task: &Task) -> Result<Submission> {
        let compiler = self.compiler.clone()?;
        let mut submission = Submission::prepare(compiler, &task.folder, &task.solution)?;
        match self.selection {
            Selection::Examples(number) => submission.keep_examples(number)?,
            _ => case::require_results(&submission.cases, &submission.solution.signature)?,
        }
        Ok(submission)
    }

    fn grade_one<'t>(
        &self,
        task: &'t Task,
        mut submission: Result<Submission>,
        precedents: &mut Precedents,
        report: &mut dyn Report,
    ) -> Result<Summary<'t>> {
        let mut summary = Summary::new(task);
        if let Ok(submission) = &mut submission {
            precedents.lend(submission);
        }
        report.begin(task, submission.as_ref().ok())?;

        match submission.and_then(|it| self.run_cases(&it, &mut summary, precedents, report)) {
            Err(error) if error.kind == Kind::Interrupted => return Err(error),
            Err(error) => {
                summary.verdict = Verdict::of(&error);
                summary.error = Some(error);
            }
            Ok(()) => {}
        }
        report.end(&summary)?;
        Ok(summary)
    }

    fn run_cases(
        &self,
        submission: &Submission,
        summary: &mut Summary,
        precedents: &mut Precedents,
        report: &mut dyn Report,
    ) -> Result<()> {
        let compiler = self.compiler.clone()?;
        let (accuracy, efficiency) = submission.groups();
        summary.total = [accuracy.len(), efficiency.len()];

        let mut traces = 0;
        let mut record = |case: &Case, mut trial: Trial| {
            if traces < MOST_TRACES && trial.needs_trace() {
                trial.trace(compiler, case.limits);
                traces += 1;
            }
            if matches!(self.selection, Selection::Compared) {
                precedents.note(case, &trial);
            }
            summary.count(case, &trial);
            report.case(case, &trial).map(|()| trial.verdict())
        };

        let runner = Runner::new(submission, self.jobs);
        let flow = runner.try_all(compiler.cancelled, |case, trial| {
            match trial.and_then(|trial| record(case, trial)) {
                Ok(verdict) if verdict == Verdict::Accepted || !self.fail_fast => Continue(()),
                Ok(_) => Break(Ok(())),
                Err(error) => Break(Err(error)),
            }
        });
        flow.break_value().unwrap_or(Ok(()))
    }
}
