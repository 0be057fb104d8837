//! The tiny judge: runs each case of a solution, and tells a report of each verdict.
//!
//! It may use `base`, `driver`, `types`, `problem` and `compile`. Read this file, then
//! `submission`, `runner`, `process` and `trial`.

mod call;
pub mod generator;
pub mod outcome;
mod prints;
pub mod process;
pub mod runner;
pub mod series;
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
use crate::base::parallel::{self, Cancelled};
use crate::compile::Compiler;
use crate::problem::Group;
use crate::problem::case::Case;
use crate::problem::folder::Folder;
use crate::problem::selection::Selection;

/// Once time-outs have cost this much, the rest of their group is skipped.
const MOST_WASTED_TIME: Duration = Duration::from_secs(20);

/// One solution file to grade.
pub struct Task {
    pub folder: Folder,
    pub solution: String,
    /// The number of cases in each group, if it passed them all and nothing has changed since.
    pub earlier_pass: Option<[usize; 3]>,
}

impl Task {
    pub fn new(folder: Folder, solution: String) -> Self {
        Self { folder, solution, earlier_pass: None }
    }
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
    fn begin(&mut self, _submission: &mut Submission) {}
    fn trial<'s>(&mut self, _graded: &Graded<'_, 's>, trial: Trial<'s>) -> Result<Trial<'s>> {
        Ok(trial)
    }
    fn end(&mut self, _summary: &Summary) {}
}

/// Where a trial comes from.
#[derive(Clone, Copy)]
pub struct Graded<'a, 's> {
    pub compiler: &'a Compiler<'a>,
    pub task: &'a Task,
    pub submission: &'s Submission,
    pub case: &'a Case,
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
        reviews: &mut [Box<dyn Review + '_>],
        report: &mut dyn Report,
    ) -> Result<Status> {
        let mut summaries = Vec::new();
        // Later files are compiled while the cases of earlier ones run.
        let prepare =
            |task: &Task, _: Cancelled| task.earlier_pass.is_none().then(|| self.prepare(task));
        let flow = parallel::in_order(tasks, self.jobs, prepare, |task, submission| {
            match self.grade_one(task, submission, reviews, report) {
                Ok(summary) => summaries.push(summary),
                Err(error) => return Break(Err(error)),
            }
            let has_failed =
                summaries.last().is_some_and(|it| it.verdict.status() == Status::Failed);
            if has_failed && self.fail_fast { Break(Ok(())) } else { Continue(()) }
        });
        flow.break_value().transpose()?;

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
        submission: Option<Result<Submission>>,
        reviews: &mut [Box<dyn Review + '_>],
        report: &mut dyn Report,
    ) -> Result<Summary<'t>> {
        let mut summary = Summary::new(task);
        let Some(mut submission) = submission else {
            return report.end(&summary).map(|()| summary);
        };
        if let Ok(submission) = &mut submission {
            reviews.iter_mut().for_each(|review| review.begin(submission));
        }
        report.begin(task, submission.as_ref().ok())?;

        match submission.and_then(|it| self.run_cases(&it, &mut summary, reviews, report)) {
            Err(error) if error.kind == Kind::Interrupted => return Err(error),
            Err(error) => {
                summary.verdict = Verdict::of(&error);
                summary.error = Some(error);
            }
            Ok(()) => {}
        }
        reviews.iter_mut().for_each(|review| review.end(&summary));
        report.end(&summary)?;
        Ok(summary)
    }

    fn run_cases(
        &self,
        submission: &Submission,
        summary: &mut Summary,
        reviews: &mut [Box<dyn Review + '_>],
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
                let graded = Graded { compiler, task: summary.task, submission, case };
                let trial =
                    reviews.iter_mut().try_fold(trial?, |it, review| review.trial(&graded, it))?;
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
