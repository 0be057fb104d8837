//! Drawing again, for a limit that is hard to build in.

use std::collections::HashSet;
use std::hash::Hash;

use super::Random;

const MOST_TRIES: u64 = 10_000;
/// After this many failed tries, integers stop favouring their ends and sizes start to grow.
const PLAIN_TRIES: u64 = 8;
const MOST_EXTRA_GROWTH: u64 = 32;

/// Where a draw began, so that it can be taken back.
struct Start {
    sizes: usize,
    values: usize,
    lists: usize,
    growth: u64,
    edge_odds: u64,
    ints: u64,
}

impl Random {
    /// Draws again until `holds` is true of the value. It panics after 10,000 tries.
    #[track_caller]
    pub fn until<T>(
        &mut self,
        mut draw: impl FnMut(&mut Self) -> T,
        holds: impl FnMut(&T) -> bool,
    ) -> T {
        let found = self.first_that(&mut draw, holds);
        found.expect("the condition of `until` did not hold in 10,000 tries")
    }

    /// `length` items that all differ. There are fewer only if no new one turns up in 10,000 tries.
    pub fn unique<T: Clone + Eq + Hash>(
        &mut self,
        length: usize,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let mut seen = HashSet::new();
        let mut has_run_out = false;
        let items = self.vec(length, |random| {
            if has_run_out {
                return None;
            }
            let new = random.first_that(&mut item, |it| seen.insert(it.clone()));
            has_run_out = new.is_none();
            new
        });
        items.into_iter().flatten().collect()
    }

    fn first_that<T>(
        &mut self,
        draw: &mut impl FnMut(&mut Self) -> T,
        mut holds: impl FnMut(&T) -> bool,
    ) -> Option<T> {
        let start = self.start();
        let mut found = None;
        for tries in 1..=MOST_TRIES {
            let item = draw(self);
            if holds(&item) {
                found = Some(item);
                break;
            }
            self.take_back(&start, tries);
        }

        self.plan.growth = start.growth;
        self.edge_odds = start.edge_odds;
        found
    }

    fn start(&self) -> Start {
        Start {
            sizes: self.tape.sizes.len(),
            values: self.tape.values.len(),
            lists: self.tape.lists.len(),
            growth: self.plan.growth,
            edge_odds: self.edge_odds,
            ints: self.ints,
        }
    }

    /// Only the draw that holds stays on the tape, so a replay gets it at the first try.
    fn take_back(&mut self, start: &Start, tries: u64) {
        self.tape.sizes.truncate(start.sizes);
        self.tape.values.truncate(start.values);
        self.tape.lists.truncate(start.lists);
        self.ints = start.ints;
        // Replaying the same choices would only fail again.
        self.plan.sizes.truncate(start.sizes);
        self.plan.values.truncate(start.values);

        if tries >= PLAIN_TRIES {
            let extra = (tries / PLAIN_TRIES).min(MOST_EXTRA_GROWTH);
            self.plan.growth = start.growth.saturating_add(extra);
            self.edge_odds = 0;
        }
    }
}
