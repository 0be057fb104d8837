//! Ends a generator's own loop that draws until it has enough different numbers.
//!
//! In some inputs every integer is an edge value, and those are too few for such a loop. So after
//! many draws, `int` takes its whole range. A generator that only draws a long list must still
//! make what its seed has always made. It is told from the other kind by ending without that help.

use std::panic::{self, AssertUnwindSafe};

use super::{Plan, Random, Tape};

const ALWAYS_AN_EDGE: u64 = 16;
const MANY_INTS: u64 = 1 << 14;
/// Without the help, a generator gets this many times the draws that it took with it.
const PATIENCE: u64 = 4;

impl Random {
    /// The choices and the encoded arguments that `generate` makes by this plan.
    pub(crate) fn run(plan: Plan, generate: &dyn Fn(&mut Self) -> Vec<u8>) -> (Tape, Vec<u8>) {
        let mut helped = Self::following(plan.clone());
        let could_starve = helped.edge_odds == ALWAYS_AN_EDGE;
        let arguments = generate(&mut helped);

        if could_starve && helped.ints > MANY_INTS {
            let mut alone =
                Self { most_ints: Some(PATIENCE * helped.ints), ..Self::following(plan) };
            if let Ok(arguments) = panic::catch_unwind(AssertUnwindSafe(|| generate(&mut alone))) {
                return (alone.into_tape(), arguments);
            }
        }
        (helped.into_tape(), arguments)
    }

    pub(super) fn count_int(&mut self) {
        self.ints += 1;
        match self.most_ints {
            Some(most) if self.ints > most => panic::resume_unwind(Box::new(())),
            None if self.ints > MANY_INTS && self.edge_odds == ALWAYS_AN_EDGE => self.edge_odds = 0,
            _ => {}
        }
    }
}
