//! What a stress run has tried, so that "no counterexample" can say what it is worth.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::driver::random::Plan;

#[derive(Default)]
pub struct Coverage {
    pub seed: u64,
    /// Every input, skipped ones included.
    pub runs: u64,
    pub skipped: u64,
    /// Inputs at full size on which the reference was too slow to give an answer.
    pub unchecked: u64,
    pub leaks_state: bool,
    /// What made the latest suspect.
    pub suspects_plan: Plan,
    /// The longest input that the solution was given.
    pub largest: Vec<u8>,
    hasher: RandomState,
    seen: HashSet<u64>,
}

impl Coverage {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn count(&mut self, input: &[u8], was_skipped: bool) {
        self.runs += 1;
        if was_skipped {
            self.skipped += 1;
            return;
        }
        self.seen.insert(self.hasher.hash_one(input));
        // A later input is the larger one of two that are as long.
        if input.len() >= self.largest.len() {
            self.largest = input.into();
        }
    }

    pub fn distinct(&self) -> usize {
        self.seen.len()
    }

    /// Its part of the JSON document.
    pub fn fields(&self) -> String {
        let Self { runs, seed, skipped, unchecked, leaks_state, .. } = self;
        let distinct = self.distinct();
        format!(
            "\"runs\": {runs}, \"seed\": {seed}, \"distinct\": {distinct}, \"skipped\": {skipped}, \
             \"unchecked\": {unchecked}, \"leaks_state\": {leaks_state}"
        )
    }
}
