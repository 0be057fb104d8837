//! Grades solutions, and tells a report of each result as it arrives.

pub mod generator;
pub mod prints;
pub mod process;
pub mod submission;
pub mod trial;
pub mod verdict;

use std::ops::ControlFlow::{
    Break, Continue, {self},
};
use std::sync::RwLock;
use std::time::Duration;

use crate::base::error::{Error, Kind, Result};
use crate::base::parallel;
use crate::compile::Compiler;
use crate::grade::parallel::Cancelled;
use crate::grade::submission::Submission;
use crate::grade::trial::Trial;
use crate::grade::verdict::{Status, Verdict};
use crate::problem::Group;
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
    fn begin(&mut self, _task: &Task, _title: Option<&str>) -> Result<()> {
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

pub struct Summary<'a> {
    pub task: &'a Task,
    /// That of the first failure.
    pub verdict: Verdict,
    /// Why not every case could be judged.
    pub error: Option<Error>,
    /// Indexed by `Group`.
    pub passed: [usize; 2],
    pub total: [usize; 2],
    /// The sum of the times and the highest peak, of the cases that have them.
    pub time: Duration,
    pub memory_bytes: Option<u64>,
    pub unchecked: usize,
}

impl Summary<'_> {
    /// The points of `passed` cases, to one decimal. Only all of them round to 100.
    pub fn points(&self, passed: usize) -> f64 {
        let total = self.counts().1.max(1);
        let tenths = (1000.0 * passed as f64 / total as f64).round();
        tenths.min(if passed < total { 999.0 } else { 1000.0 }) / 10.0
    }

    /// Cases passed, and cases in all.
    pub fn counts(&self) -> (usize, usize) {
        (self.passed.iter().sum(), self.total.iter().sum())
    }

    pub fn score(&self) -> Option<f64> {
        (self.verdict != Verdict::Invalid).then(|| self.points(self.counts().0))
    }

    fn count(&mut self, case: &Case, trial: &Trial) {
        self.passed[case.group as usize] += usize::from(trial.verdict() == Verdict::Accepted);
        self.time += trial.outcome.time.unwrap_or_default();
        self.memory_bytes = self.memory_bytes.max(trial.outcome.memory_bytes);
        self.unchecked += usize::from(trial.is_unchecked());
        if self.verdict == Verdict::Accepted {
            self.verdict = trial.verdict();
        }
    }
}

#[derive(Clone, Copy)]
pub enum Selection {
    All,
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
        // A few are compiled together and then run, so that no case is timed beside a compiler.
        'tasks: for together in tasks.chunks(self.jobs) {
            let mut prepared = Vec::new();
            let prepare = |task, _: Cancelled| self.prepare(task);
            let _: ControlFlow<()> =
                parallel::in_order(together, self.jobs, prepare, |task, ready| {
                    prepared.push((task, ready));
                    Continue(())
                });
            for (task, submission) in prepared {
                let summary = self.grade_one(task, submission, report)?;
                let is_last = self.fail_fast && summary.verdict.status() == Status::Failed;
                summaries.push(summary);
                if is_last {
                    break 'tasks;
                }
            }
        }
        report.finish(&summaries)?;
        Ok(summaries.iter().map(|summary| summary.verdict.status()).max().unwrap_or(Status::Passed))
    }

    fn prepare(&self, task: &Task) -> Result<Submission> {
        let mut submission =
            Submission::prepare(self.compiler.clone()?, &task.folder, &task.solution)?;
        if let Selection::Examples(number) = self.selection {
            let group = submission.cases[0].group;
            submission.cases.retain(|case| case.group == group);
            let fix = format!("give a number from 1 to {}", submission.cases.len());
            submission.cases.retain(|case| number.is_none_or(|wanted| case.number == wanted));
            if let (Some(number), []) = (number, &submission.cases[..]) {
                return Err(Error::new(format!("there is no case {number}"), fix)
                    .at(&submission.problem.file.label));
            }
        }
        Ok(submission)
    }

    fn grade_one<'t>(
        &self,
        task: &'t Task,
        submission: Result<Submission>,
        report: &mut dyn Report,
    ) -> Result<Summary<'t>> {
        let mut summary = Summary {
            task,
            verdict: Verdict::Accepted,
            error: None,
            passed: [0; 2],
            total: [0; 2],
            time: Duration::ZERO,
            memory_bytes: None,
            unchecked: 0,
        };
        report.begin(task, submission.as_ref().ok().and_then(|it| it.problem.title.as_deref()))?;
        if let Err(error) = submission.and_then(|it| self.run_cases(&it, &mut summary, report)) {
            if error.kind == Kind::Interrupted {
                return Err(error);
            }
            (summary.verdict, summary.error) = (Verdict::of(&error), Some(error));
        }
        report.end(&summary)?;
        Ok(summary)
    }

    fn run_cases(
        &self,
        submission: &Submission,
        summary: &mut Summary,
        report: &mut dyn Report,
    ) -> Result<()> {
        let compiler = self.compiler.clone()?;
        let cases = &submission.cases;
        let (accuracy, efficiency) =
            cases.split_at(cases.partition_point(|it| it.group == Group::Accuracy));
        summary.total = [accuracy.len(), efficiency.len()];

        let (machine, is_crowded) = (RwLock::new(()), self.jobs > parallel::cores());
        let try_case = |case: &Case, stopped: Cancelled| {
            let run = || submission.try_case(case, &|| stopped() || (compiler.rustc.cancelled)());
            let shared = machine.read();
            let trial = run()?;
            drop(shared);
            // With more jobs than cores it may only have waited for one, so it gets a run alone.
            if is_crowded && case.group == Group::Accuracy && trial.verdict() == Verdict::TimeLimit
            {
                let _alone = machine.write();
                return run();
            }
            Ok(trial)
        };
        let mut traces = 0;
        let mut take = |case: &Case, trial: Result<Trial>| {
            let mut trial = trial?;
            traces += usize::from(traces < MOST_TRACES && trial.trace_panic(compiler, case.limits));
            summary.count(case, &trial);
            report
                .case(case, &trial)
                .map(|()| self.fail_fast && trial.verdict() != Verdict::Accepted)
        };
        for (cases, jobs) in [(accuracy, self.jobs), (efficiency, 1)] {
            let flow =
                parallel::in_order(cases, jobs, try_case, |case, trial| match take(case, trial) {
                    Ok(false) => Continue(()),
                    stop => Break(stop.map(drop)),
                });
            if let Break(result) = flow {
                return result;
            }
        }
        Ok(())
    }
}
