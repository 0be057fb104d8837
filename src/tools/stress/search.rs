//! The search through small inputs, batch by batch.

use std::num::NonZero;
use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::rig::{Confirmation, Rig, Suspect};
use super::schedule::Schedule;
use super::setup::Setup;
use super::shrink;
use crate::base::error::Result;
use crate::base::message::message;
use crate::grade::trial::Trial;
use crate::report::console::Console;

/// Without `--runs`, the search ends at whichever of these comes first.
const DEFAULT_RUNS: u64 = 100_000;
const DEFAULT_TIME: Duration = Duration::from_secs(3);

pub struct Search<'a, 'c> {
    console: &'a Console,
    rig: Rig<'a>,
    coverage: &'c mut Coverage,
    deadline: Option<Instant>,
    last_shown: Instant,
}

impl<'a, 'c> Search<'a, 'c> {
    pub fn new(setup: &'a Setup, coverage: &'c mut Coverage) -> Self {
        let rig = Rig::new(setup);
        Self { console: setup.console, rig, coverage, deadline: None, last_shown: Instant::now() }
    }

    pub fn run(mut self, runs: Option<NonZero<u64>>) -> Result<Option<Trial<'a>>> {
        let most_runs = runs.map_or(DEFAULT_RUNS, u64::from);
        self.deadline = runs.is_none().then(|| Instant::now() + DEFAULT_TIME);
        let mut schedule = Schedule::new(self.coverage.seed);
        let mut found = None;

        while found.is_none() && self.coverage.runs < most_runs && self.has_time() {
            let mut plans = schedule.next_plans();
            plans.truncate(usize::try_from(most_runs - self.coverage.runs).unwrap_or(usize::MAX));
            let samples = self.rig.generate(&plans, self.deadline)?;
            let batch = self.rig.try_samples(samples, self.deadline)?;

            schedule.adapt(&batch);
            for (input, was_skipped) in &batch.tried {
                self.coverage.count(input, *was_skipped);
            }
            if let Some(suspect) = batch.suspect {
                found = self.investigate(suspect)?;
            }
            self.show_progress();
        }

        self.coverage.leaks_state = self.rig.has_seen_a_leak;
        Ok(found)
    }

    fn has_time(&self) -> bool {
        self.deadline.is_none_or(|end| Instant::now() < end)
    }

    /// The suspect's smallest form that truly fails, if it does.
    fn investigate(&mut self, mut suspect: Suspect) -> Result<Option<Trial<'a>>> {
        self.console.progress(message!("Shrinking the counterexample", "반례를 줄이는 중"));
        let mut smaller = shrink::shrink(&mut self.rig, &suspect);
        loop {
            match self.rig.confirm(smaller.as_ref().unwrap_or(&suspect))? {
                Confirmation::Fails(trial) => return Ok(Some(*trial)),
                Confirmation::Unexplained if smaller.is_some() => smaller = None,
                Confirmation::Unexplained => return Ok(None),
                Confirmation::ShortcutDropped => {
                    // The false alarm must not use up the time for the search.
                    self.deadline = self.deadline.map(|_| Instant::now() + DEFAULT_TIME);
                    let again = self.rig.try_samples(vec![suspect.sample], None)?.suspect;
                    let Some(again) = again else { return Ok(None) };
                    smaller = shrink::shrink(&mut self.rig, &again);
                    suspect = again;
                }
            }
        }
    }

    fn show_progress(&mut self) {
        let pause = Duration::from_millis(if self.console.is_interactive { 100 } else { 1000 });
        if self.last_shown.elapsed() > pause {
            let Coverage { runs, seed, .. } = self.coverage;
            self.console.progress(message!(
                "{runs} inputs tried (seed {seed})",
                "입력 {runs}개 확인 (시드 {seed})",
                runs,
                seed
            ));
            self.last_shown = Instant::now();
        }
    }
}
