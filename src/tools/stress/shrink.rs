//! Makes a failing input small by editing the choices behind it. The generator turns any choices
//! into a valid input, so nothing here knows the problem.

use std::time::{Duration, Instant};

use super::edits::{self, values_of};
use super::schedule::BATCH_LENGTH;
use super::workers::{Suspect, Workers};
use crate::driver::random::{Choice, Dice, Plan, Tape};
use crate::grade::verdict::Verdict;

const TIME_BUDGET: Duration = Duration::from_secs(2);
/// For a suspect that hangs: every smaller input that hangs too costs this much.
const HANG_PATIENCE: Duration = Duration::from_millis(50);
const REROLL_BATCHES: usize = 60;

/// A smaller input that fails too, if one was found.
pub fn shrink(workers: &mut Workers, suspect: &Suspect) -> Option<Suspect> {
    let plan = Plan { recorded: true, ..suspect.sample.plan.clone() };
    let patience = workers.patience;
    if suspect.verdict == Verdict::TimeLimit {
        workers.patience = patience.min(HANG_PATIENCE);
    }

    let deadline = Instant::now() + TIME_BUDGET;
    let recorded =
        workers.generate(&[plan], None).and_then(|samples| workers.try_samples(samples, None));
    let recorded = recorded.ok().and_then(|batch| batch.suspect);
    let smallest = recorded.map(|best| Shrinker { workers, best, deadline }.run());

    workers.patience = patience;
    smallest.filter(|smallest| smallest.sample.input != suspect.sample.input)
}

struct Shrinker<'r, 'a> {
    workers: &'r mut Workers<'a>,
    best: Suspect,
    deadline: Instant,
}

impl Shrinker<'_, '_> {
    fn run(mut self) -> Suspect {
        self.edit_until_stuck();
        // Edits keep an input's pattern, but a smaller failure may look nothing like it.
        let mut dice = Dice(self.best.sample.plan.seed);
        for _ in 0..REROLL_BATCHES {
            let plans: Vec<Plan> = (0..BATCH_LENGTH)
                .filter_map(|_| reroll(&self.best.sample.tape, &mut dice))
                .collect();
            if self.improve(&plans) {
                self.edit_until_stuck();
            }
        }
        self.best
    }

    /// Goes through the edits, again and again, until a whole pass improves nothing.
    fn edit_until_stuck(&mut self) {
        while self.edit_once_through() {}
    }

    fn edit_once_through(&mut self) -> bool {
        let mut edits = edits::all(&self.best.sample.tape);
        let mut next = 0;
        let mut has_improved = false;
        while next < edits.len() && Instant::now() < self.deadline {
            let some = edits[next..].iter().take(BATCH_LENGTH / 2);
            let seed = self.best.sample.plan.seed;
            let plans: Vec<Plan> =
                some.map(|edit| edit.apply(&self.best.sample.tape, seed)).collect();

            if self.improve(&plans) {
                edits = edits::all(&self.best.sample.tape);
                has_improved = true;
            } else {
                next += plans.len();
            }
        }
        has_improved
    }

    /// A fault of the generator or the reference only costs these candidates.
    fn improve(&mut self, plans: &[Plan]) -> bool {
        if Instant::now() > self.deadline {
            return false;
        }
        let to_beat = weight(&self.best.sample.tape);
        let mut samples = self.workers.generate(plans, Some(self.deadline)).unwrap_or_default();
        samples.retain(|sample| weight(&sample.tape) < to_beat);

        let batch = self.workers.try_samples(samples, Some(self.deadline));
        let Some(smaller) = batch.ok().and_then(|batch| batch.suspect) else { return false };
        self.best = smaller;
        true
    }
}

/// Fewer choices are simpler, then smaller sizes, then values nearer to zero.
fn weight(tape: &Tape) -> (usize, u128, u128) {
    let sum = |choices: &[Choice]| {
        choices.iter().fold(0, |sum, it| it.value.unsigned_abs().saturating_add(sum))
    };
    (tape.sizes.len() + tape.values.len(), sum(&tape.sizes), sum(&tape.values))
}

/// New values for nearly the same sizes: one is lower, and another may be higher.
fn reroll(tape: &Tape, dice: &mut Dice) -> Option<Plan> {
    let mut sizes = values_of(&tape.sizes);
    let [lowered, raised] = [0; 2].map(|_| dice.below(sizes.len() as u64) as usize);
    let size = tape.sizes.get(lowered).filter(|size| size.value > size.low)?;
    sizes[raised] += dice.between(0, 1) * dice.between(1, size.value);
    sizes[lowered] = dice.between(size.low, size.value - 1);
    Some(Plan { seed: dice.roll(), recorded: true, sizes, ..Plan::default() })
}
