//! One solution's score, added up case by case.

use std::time::Duration;

use super::Task;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::base::error::Error;
use crate::problem::case::Case;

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

impl<'a> Summary<'a> {
    pub fn new(task: &'a Task) -> Self {
        Self {
            task,
            verdict: Verdict::Accepted,
            error: None,
            passed: [0; 2],
            total: [0; 2],
            time: Duration::ZERO,
            memory_bytes: None,
            unchecked: 0,
        }
    }

    pub fn count(&mut self, case: &Case, trial: &Trial) {
        if trial.verdict() == Verdict::Accepted {
            self.passed[case.group as usize] += 1;
        } else if self.verdict == Verdict::Accepted {
            self.verdict = trial.verdict();
        }
        if trial.is_unchecked() {
            self.unchecked += 1;
        }
        self.time += trial.outcome.time.unwrap_or_default();
        self.memory_bytes = self.memory_bytes.max(trial.outcome.memory_bytes);
    }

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
}
