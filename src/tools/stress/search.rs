//! The search through small inputs, batch by batch.

use std::num::NonZero;
use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::schedule::{BATCH_LENGTH, Schedule};
use super::setup::Setup;
use super::workers::{Confirmation, Sample, Suspect, Workers};
use super::{shrink, trust};
use crate::base::error::Result;
use crate::base::message::message;
use crate::base::order;
use crate::grade::trial::Trial;

/// Without `--runs`, the search ends at whichever of these comes first.
const DEFAULT_RUNS: u64 = 100_000;
const DEFAULT_TIME: Duration = Duration::from_secs(3);
/// So many of the first answers get a second opinion, besides that of any finding.
const CROSS_CHECKED: usize = 1000;

pub struct Search<'a, 'c> {
    setup: &'a Setup<'a>,
    workers: Workers<'a>,
    coverage: &'c mut Coverage,
    deadline: Option<Instant>,
    last_shown: Instant,
}

impl<'a, 'c> Search<'a, 'c> {
    pub fn new(setup: &'a Setup, coverage: &'c mut Coverage) -> Self {
        let workers = Workers::new(setup);
        Self { setup, workers, coverage, deadline: None, last_shown: Instant::now() }
    }

    pub fn run(mut self, runs: Option<NonZero<u64>>) -> Result<Option<Trial<'a>>> {
        let most_runs = runs.map_or(DEFAULT_RUNS, u64::from);
        self.deadline = runs.is_none().then(|| Instant::now() + DEFAULT_TIME);
        let mut schedule = Schedule::new(self.coverage.seed);
        let mut found = None;
        let mut answered = Vec::new();

        while found.is_none() && self.coverage.runs < most_runs && self.has_time() {
            let mut plans = schedule.next_plans();
            plans.truncate(usize::try_from(most_runs - self.coverage.runs).unwrap_or(usize::MAX));
            let samples = self.workers.generate(&plans, self.deadline)?;
            let batch = self.workers.try_samples(samples, self.deadline)?;

            schedule.adapt(&batch);
            for (input, was_skipped) in &batch.tried {
                self.coverage.count(input, *was_skipped);
            }
            answered.extend(batch.answered.into_iter().take(CROSS_CHECKED - answered.len()));
            if let Some(suspect) = batch.suspect {
                found = self.investigate(suspect)?;
            }
            self.show_progress();
        }

        self.coverage.leaks_state = self.workers.has_seen_a_leak;
        if let Some(reference) = self.setup.reference() {
            order::sort_by_key(&mut answered, |(input, _)| input.len());
            trust::cross_check(self.setup, reference, &answered)?;
        }
        Ok(found)
    }

    /// The smallest form of the first of these samples that truly fails.
    pub fn among(mut self, samples: Vec<Sample>, deadline: Instant) -> Result<Option<Trial<'a>>> {
        let mut rest = &samples[..];
        while !rest.is_empty() && Instant::now() < deadline {
            let some = rest[..rest.len().min(BATCH_LENGTH)].to_vec();
            let batch = self.workers.try_samples(some, Some(deadline))?;
            rest = &rest[batch.tried.len()..];

            if let Some(suspect) = batch.suspect
                && let Some(found) = self.investigate(suspect)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// For an input that is known to fail. It confirms only once, since a time-out makes that slow.
    pub fn smaller_than(mut self, failed: &Suspect) -> Result<Option<Trial<'a>>> {
        let Some(smaller) = shrink::shrink(&mut self.workers, failed) else { return Ok(None) };
        match self.workers.confirm(&smaller)? {
            Confirmation::Fails(trial) => Ok(Some(*trial)),
            _ => Ok(None),
        }
    }

    fn has_time(&self) -> bool {
        self.deadline.is_none_or(|end| Instant::now() < end)
    }

    /// The suspect's smallest form that truly fails, if it does.
    fn investigate(&mut self, mut suspect: Suspect) -> Result<Option<Trial<'a>>> {
        self.setup.console.progress(message!("Shrinking the counterexample", "반례를 줄이는 중"));
        self.coverage.suspects_plan = suspect.sample.plan.clone();
        let mut smaller = shrink::shrink(&mut self.workers, &suspect);
        loop {
            match self.workers.confirm(smaller.as_ref().unwrap_or(&suspect))? {
                Confirmation::Fails(trial) => return Ok(Some(*trial)),
                Confirmation::Unexplained if smaller.is_some() => smaller = None,
                Confirmation::Unexplained => return Ok(None),
                Confirmation::ShortcutDropped => {
                    // The false alarm must not use up the time for the search.
                    self.deadline = self.deadline.map(|_| Instant::now() + DEFAULT_TIME);
                    let again = self.workers.try_samples(vec![suspect.sample], None)?.suspect;
                    let Some(again) = again else { return Ok(None) };
                    smaller = shrink::shrink(&mut self.workers, &again);
                    suspect = again;
                }
            }
        }
    }

    fn show_progress(&mut self) {
        let pause =
            Duration::from_millis(if self.setup.console.is_interactive { 100 } else { 1000 });
        if self.last_shown.elapsed() > pause {
            let Coverage { runs, seed, .. } = self.coverage;
            self.setup.console.progress(message!(
                "{runs} inputs tried (seed {seed})",
                "입력 {runs}개 확인 (시드 {seed})",
                runs,
                seed
            ));
            self.last_shown = Instant::now();
        }
    }
}
