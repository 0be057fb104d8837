//! The end of a stress run: a few inputs at the largest sizes, each in a fresh process.

use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::reference::{Expected, was_outgrown};
use super::setup::Setup;
use super::trust;
use crate::base::error::Result;
use crate::base::message::message;
use crate::driver::random::{Dice, Plan};
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::problem::Limits;

const COUNT: usize = 3;
const REFERENCE_PATIENCE: Duration = Duration::from_secs(2);
const SHRINK_TIME: Duration = Duration::from_secs(2);

struct Prober<'a> {
    setup: &'a Setup<'a>,
    is_reference_too_slow: bool,
}

pub fn try_some<'a>(setup: &'a Setup, coverage: &mut Coverage) -> Result<Option<Trial<'a>>> {
    setup.console.progress(message!("Trying the largest sizes", "가장 큰 크기를 확인하는 중"));
    let mut prober = Prober { setup, is_reference_too_slow: false };
    let mut dice = Dice(!coverage.seed);

    for _ in 0..COUNT {
        let seed = dice.roll();
        let Some(trial) = prober.probe(seed, u64::MAX)? else {
            coverage.count(&[], true);
            continue;
        };
        coverage.count(trial.input(), false);
        if trial.verdict() != Verdict::Accepted {
            coverage.suspects_plan = Plan::at_full_size(seed);
            return prober.shrink(seed, trial).map(Some);
        }
        if trial.is_unchecked() && setup.reference().is_some() {
            coverage.unchecked += 1;
        }
    }
    Ok(None)
}

impl<'a> Prober<'a> {
    /// Nothing for an input that could not be made, or that may be invalid.
    fn probe(&mut self, seed: u64, growth: u64) -> Result<Option<Trial<'a>>> {
        let plan = Plan { seed, growth, largest: true, ..Plan::default() };
        // A generator that was written for small inputs may not manage its largest.
        let generator = &self.setup.generator;
        let Ok(input) = crate::grade::generator::make(generator, &plan, &|| false)
            .and_then(|made| generator.input(made))
        else {
            return Ok(None);
        };
        match self.expected(&input)? {
            Expected::Skipped => Ok(None),
            expected => {
                let expected = self.setup.fastest_reference().zip(expected.answer());
                trust::try_afresh(self.setup, input, expected).map(Some)
            }
        }
    }

    fn expected(&mut self, input: &[u8]) -> Result<Expected> {
        let Some(reference) =
            self.setup.fastest_reference().filter(|_| !self.is_reference_too_slow)
        else {
            return Ok(Expected::Unchecked);
        };
        let outcome = self.setup.run(
            reference,
            input,
            Limits { time: REFERENCE_PATIENCE, ..Limits::HELPER },
        )?;
        if was_outgrown(&outcome) {
            self.is_reference_too_slow = true;
            return Ok(Expected::Unchecked);
        }
        // A brute force that was written for small inputs may overflow on these.
        Ok(reference.read(&outcome).unwrap_or(Expected::Skipped))
    }

    /// Such an input is too long to edit choice by choice, so this bisects its sizes.
    fn shrink(&mut self, seed: u64, mut failed: Trial<'a>) -> Result<Trial<'a>> {
        let deadline = Instant::now() + SHRINK_TIME;
        let mut passes = 0_u64;
        let mut fails = u64::MAX;

        // Every smaller input that is too slow as well would cost the whole time limit.
        while failed.verdict() != Verdict::TimeLimit
            && fails - passes > 1
            && Instant::now() < deadline
        {
            let growth = passes.midpoint(fails).min(passes.saturating_mul(4).max(16));
            match self.probe(seed, growth)?.filter(|trial| trial.verdict() == failed.verdict()) {
                Some(smaller) => {
                    failed = smaller;
                    fails = growth;
                }
                None => passes = growth,
            }
        }
        Ok(failed)
    }
}
