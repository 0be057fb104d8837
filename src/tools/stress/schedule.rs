//! How large the inputs are. Sizes start at their least, so that the first failure is a small
//! one, and grow until the inputs or the reference become costly.

use std::time::Duration;

use super::workers::Batch;
use crate::driver::random::{Dice, Plan};

pub const BATCH_LENGTH: usize = 64;
const BATCH_BYTES: usize = 256 << 10;
/// Most bugs need only a tiny input, so all but two of a batch stay within this.
const USUAL_GROWTH: u64 = 24;
const LARGE_INPUT_BYTES: usize = 8 << 10;
const SLOW_REFERENCE: Duration = Duration::from_millis(50);

pub struct Schedule {
    dice: Dice,
    /// The most that a size may be above its least.
    ceiling: u64,
    length: usize,
}

impl Schedule {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice(seed), ceiling: 0, length: 4 }
    }

    pub fn next_plans(&mut self) -> Vec<Plan> {
        let plan = |from_end| {
            let usual = self.dice.below(self.ceiling.min(USUAL_GROWTH) + 1);
            let growth = if from_end < 2 { self.ceiling } else { usual };
            Plan { seed: self.dice.roll(), growth, largest: from_end == 0, ..Plan::default() }
        };
        (0..self.length).rev().map(plan).collect()
    }

    /// The steps are small, so that an exponential brute force slows down before it times out.
    pub fn adapt(&mut self, batch: &Batch) {
        let step = (self.ceiling / 8).max(1);
        let is_large = batch.tried.iter().any(|(input, _)| input.len() > LARGE_INPUT_BYTES);
        self.ceiling = if is_large || batch.slowest > SLOW_REFERENCE {
            self.ceiling.saturating_sub(step)
        } else {
            (self.ceiling + step).min(u32::MAX.into())
        };
        let is_heavy =
            batch.tried.iter().map(|(input, _)| input.len()).sum::<usize>() > BATCH_BYTES;
        self.length =
            if is_heavy { self.length / 2 } else { self.length * 2 }.clamp(4, BATCH_LENGTH);
    }
}
