//! The tiny judge: runs each case of a solution, and tells a report of each verdict.
//!
//! It may use `base`, `driver`, `types`, `problem` and `compile`. Read this file, then
//! `submission`, `runner`, `process` and `trial`.

mod call;
pub mod generator;
pub mod many;
pub mod outcome;
mod prints;
pub mod process;
pub mod runner;
pub mod submission;
pub mod summary;
pub mod trial;
pub mod verdict;
mod waits;
pub mod worker;

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use runner::Runner;
use submission::Submission;
use summary::Summary;
use trial::Trial;
use verdict::{Status, Verdict};

use crate::base::error::{Error, Kind, Result};
use crate::base::parallel;
use crate::compile::Compiler;
use crate::problem::Group;
use crate::problem::case::Case;
use crate::problem::selection::Selection;
use crate::problem::workspace::Folder;

/// With several each, the jobs seldom wait for one another's last compile.
const TASKS_A_JOB: usize = 4;
/// Once time-outs have cost this much, the rest of their group is skipped.
const MOST_WASTED_TIME: Duration = Duration::from_secs(20);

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
    fn skipped(&mut self, _case: &Case) -> Result<()> {
        Ok(())
    }
    fn end(&mut self, _summary: &Summary) -> Result<()> {
        Ok(())
    }
    fn finish(&mut self, _summaries: &[Summary]) -> Result<()> {
        Ok(())
    }
}

/// Where the tools may add to a trial before it is counted. The judge itself knows none of them.
pub trait Review {
    fn begin(&mut self, submission: &mut Submission);
    fn trial<'s>(
        &mut self,
        compiler: &Compiler,
        task: &Task,
        submission: &'s Submission,
        case: &Case,
        trial: Trial<'s>,
    ) -> Result<Trial<'s>>;
    fn end(&mut self, summary: &Summary);
}

pub struct Grader<'a> {
    /// Without a compiler, every task fails with the reason.
    pub compiler: Result<&'a Compiler<'a>>,
    pub selection: Selection,
    pub jobs: usize,
    pub fail_fast: bool,
    /// Whether a missed challenge is a failure.
    pub is_strict: bool,
    /// In a set, a problem without the file is not started. Elsewhere that is a mistake in a name.
    pub is_set: bool,
}

impl Grader<'_> {
    pub fn grade(
        &self,
        tasks: &[Task],
        review: &mut dyn Review,
        report: &mut dyn Report,
    ) -> Result<Status> {
        let mut summaries = Vec::new();
        // A few are compiled together and then run, so that no case is timed beside a compiler.
        'tasks: for together in tasks.chunks(self.jobs * TASKS_A_JOB) {
            let submissions = parallel::map(together, self.jobs, |task| self.prepare(task));
            for (task, submission) in together.iter().zip(submissions) {
                let summary = self.grade_one(task, submission, review, report)?;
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
        if self.is_set && !task.folder.has_code(&task.solution) {
            return Err(Error::bare(Kind::NotStarted, task.folder.how_to_start(&task.solution)));
        }
        let compiler = self.compiler.clone()?;
        let mut submission = Submission::prepare(compiler, &task.folder, &task.solution)?;
        let Submission { problem, solution, cases, .. } = &mut submission;
        self.selection.keep(cases, problem, &solution.signature)?;
        Ok(submission)
    }

    fn grade_one<'t>(
        &self,
        task: &'t Task,
        mut submission: Result<Submission>,
        review: &mut dyn Review,
        report: &mut dyn Report,
    ) -> Result<Summary<'t>> {
        let mut summary = Summary::new(task);
        if let Ok(submission) = &mut submission {
            review.begin(submission);
        }
        report.begin(task, submission.as_ref().ok())?;

        match submission.and_then(|it| self.run_cases(&it, &mut summary, review, report)) {
            Err(error) if error.kind == Kind::Interrupted => return Err(error),
            Err(error) => {
                summary.verdict = Verdict::of(&error);
                summary.error = Some(error);
            }
            Ok(()) => {}
        }
        review.end(&summary);
        report.end(&summary)?;
        Ok(summary)
    }

    fn run_cases(
        &self,
        submission: &Submission,
        summary: &mut Summary,
        review: &mut dyn Review,
        report: &mut dyn Report,
    ) -> Result<()> {
        let compiler = self.compiler.clone()?;
        let runner = Runner::new(submission, self.jobs);
        summary.total = Group::ALL.map(|group| submission.group(group).len());
        summary.efficiency_points = submission.problem.efficiency_points;

        for group in Group::ALL {
            let (mut done, mut wasted) = (0, Duration::ZERO);
            // Returns whether the group goes on.
            let mut record = |case: &Case, trial: Result<_>| -> Result<bool> {
                let trial = review.trial(compiler, summary.task, submission, case, trial?)?;
                summary.count(case, &trial, self.is_strict);
                report.case(case, &trial)?;

                done += 1;
                if trial.verdict() == Verdict::TimeLimit {
                    wasted += case.limits.time;
                }
                let may_fail = !self.fail_fast && group != Group::Challenge;
                Ok(trial.verdict() == Verdict::Accepted || may_fail && wasted < MOST_WASTED_TIME)
            };
            let flow = runner.try_all(group, compiler.cancelled, |case, trial| {
                match record(case, trial) {
                    Ok(true) => Continue(()),
                    ended => Break(ended),
                }
            });
            flow.break_value().transpose()?;

            let has_failed = summary.verdict != Verdict::Accepted;
            if has_failed && self.fail_fast {
                break;
            }
            submission.group(group)[done..].iter().try_for_each(|case| report.skipped(case))?;
            // The challenges are for a solution that has passed.
            if has_failed && group == Group::Efficiency {
                break;
            }
        }
        Ok(())
    }
}
