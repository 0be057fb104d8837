//! One solution's score, added up case by case.

use std::time::Duration;

use super::Task;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::base::error::Error;
use crate::problem::Group::{self, Accuracy, Challenge, Efficiency};
use crate::problem::case::Case;

pub struct Summary<'a> {
    pub task: &'a Task,
    /// That of the first failure.
    pub verdict: Verdict,
    /// Why not every case could be judged.
    pub error: Option<Error>,
    /// Indexed by `Group`.
    pub passed: [usize; 3],
    pub total: [usize; 3],
    pub efficiency_points: Option<f64>,
    /// The number of the challenge that did not pass.
    pub lost_challenge: Option<usize>,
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
            passed: task.earlier_pass.unwrap_or_default(),
            total: task.earlier_pass.unwrap_or_default(),
            efficiency_points: None,
            lost_challenge: None,
            time: Duration::ZERO,
            memory_bytes: None,
            unchecked: 0,
        }
    }

    pub fn count(&mut self, case: &Case, trial: &Trial, is_strict: bool) {
        if trial.verdict() == Verdict::Accepted {
            self.passed[case.group as usize] += 1;
        } else if case.group == Challenge {
            self.lost_challenge = Some(case.number);
        }
        if self.verdict == Verdict::Accepted && (is_strict || !trial.misses(case)) {
            self.verdict = trial.verdict();
        }
        if trial.is_unchecked() {
            self.unchecked += 1;
        }
        self.time += trial.outcome.time.unwrap_or_default();
        self.memory_bytes = self.memory_bytes.max(trial.outcome.memory_bytes);
    }

    /// What the passed cases of these groups earn, to one decimal. Only a pass rounds to 100.
    pub fn points(&self, groups: &[Group]) -> f64 {
        let [accuracy, efficiency, _] = self.total.map(|count| count as f64);
        let for_efficiency = match self.efficiency_points {
            Some(points) if accuracy > 0.0 && efficiency > 0.0 => points,
            _ => 100.0 * efficiency / (accuracy + efficiency).max(1.0),
        };
        let earned = |&group: &Group| {
            let worth = [100.0 - for_efficiency, for_efficiency, 0.0][group as usize];
            worth * self.passed[group as usize] as f64 / self.total[group as usize].max(1) as f64
        };

        let tenths = (10.0 * groups.iter().map(earned).sum::<f64>()).round();
        tenths.min(if self.verdict == Verdict::Accepted { 1000.0 } else { 999.0 }) / 10.0
    }

    /// Of the cases that earn points: how many passed, and how many there are.
    pub fn counts(&self) -> (usize, usize) {
        let scored = |counts: [usize; 3]| counts[Accuracy as usize] + counts[Efficiency as usize];
        (scored(self.passed), scored(self.total))
    }

    pub fn score(&self) -> Option<f64> {
        (self.verdict != Verdict::Invalid).then(|| self.points(&Group::ALL))
    }
}
