//! A case of many inputs: how many they are, and how large each one is.
//!
//! Users store hashes of these inputs, so none of this arithmetic may change.

use crate::driver::random::{Dice, Plan};

pub const MOST_COUNT: u64 = 100_000;
pub const MOST_GROWTH: u64 = 1024;
/// Beyond this, an input may be large, so each is looked at before the next is made.
pub const SMALL_GROWTH: u64 = 64;

#[derive(Clone, Copy)]
pub struct Many {
    pub count: usize,
    /// How far above its least a size may be.
    pub growth: u64,
}

impl Many {
    /// From the least sizes up. Most stay tiny, because most mistakes need a rare small input.
    pub fn plans(self, seed: u64) -> Vec<Plan> {
        let mut dice = Dice(seed);
        let last = self.count as u64 - 1;
        let plan = |index: u64| {
            let growth = growth_at(index * 999 / last.max(1)).min(self.growth);
            let largest = (last - index).is_multiple_of(8);
            Plan { seed: dice.roll(), growth, largest, ..Plan::default() }
        };
        (0..=last).map(plan).collect()
    }
}

/// `position` is from 0 to 999.
fn growth_at(position: u64) -> u64 {
    match position {
        0..5 => 0,
        5..600 => 1 + position / 75,
        600..900 => 9 + (position - 600) / 20,
        900..980 => 24 + (position - 900) / 2,
        980..990 => 70 + (position - 980) * 8,
        _ => [160, 190, 230, 280, 340, 420, 520, 650, 820, MOST_GROWTH][position as usize - 990],
    }
}
