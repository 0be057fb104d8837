//! Makes a failing input small by editing the choices behind it. The generator turns any choices
//! into a valid input, so nothing here knows the problem.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::rig::{Rig, Suspect};
use super::schedule::BATCH_LENGTH;
use crate::driver::random::{Choice, Dice, List, Plan, Tape};
use crate::grade::verdict::Verdict;

const TIME_BUDGET: Duration = Duration::from_secs(2);
/// For a suspect that hangs: every smaller input that hangs too costs this much.
const HANG_PATIENCE: Duration = Duration::from_millis(50);
const REROLL_BATCHES: usize = 60;

/// A smaller input that fails too, if one was found.
pub fn shrink(rig: &mut Rig, suspect: &Suspect) -> Option<Vec<u8>> {
    let plan = Plan { recorded: true, ..suspect.plan.clone() };
    let patience = rig.patience;
    if suspect.verdict == Verdict::TimeLimit {
        rig.patience = patience.min(HANG_PATIENCE);
    }
    let recorded = rig.try_plans(&[plan], None, |_| true).ok().and_then(|batch| batch.suspect);
    let smallest =
        recorded.map(|best| Shrinker { rig, best, deadline: Instant::now() + TIME_BUDGET }.run());
    rig.patience = patience;
    smallest.filter(|input| *input != suspect.input)
}

struct Shrinker<'r, 'a> {
    rig: &'r mut Rig<'a>,
    best: Suspect,
    deadline: Instant,
}

impl Shrinker<'_, '_> {
    fn run(mut self) -> Vec<u8> {
        self.edit_until_stuck();
        // Edits keep an input's pattern, but a smaller failure may look nothing like it.
        let mut dice = Dice(self.best.plan.seed);
        for _ in 0..REROLL_BATCHES {
            let plans: Vec<Plan> =
                (0..BATCH_LENGTH).filter_map(|_| reroll(&self.best.tape, &mut dice)).collect();
            if self.improve(&plans) {
                self.edit_until_stuck();
            }
        }
        self.best.input
    }

    fn edit_until_stuck(&mut self) {
        let (mut edits, mut next, mut has_improved) = (edits_of(&self.best.tape), 0, false);
        while Instant::now() < self.deadline {
            let some = edits.iter().skip(next).take(BATCH_LENGTH / 2);
            let plans: Vec<Plan> = some.map(|edit| edit.apply(&self.best)).collect();
            if self.improve(&plans) {
                (edits, has_improved) = (edits_of(&self.best.tape), true);
            } else if !plans.is_empty() {
                next += plans.len();
            } else if std::mem::take(&mut has_improved) {
                next = 0;
            } else {
                return;
            }
        }
    }

    /// A fault of the generator or the reference only costs these candidates.
    fn improve(&mut self, plans: &[Plan]) -> bool {
        if Instant::now() > self.deadline {
            return false;
        }
        let to_beat = weight(&self.best.tape);
        let batch = self.rig.try_plans(plans, Some(self.deadline), |tape| weight(tape) < to_beat);
        batch.ok().and_then(|batch| batch.suspect).map(|smaller| self.best = smaller).is_some()
    }
}

/// Fewer choices are simpler, then smaller sizes, then values nearer to zero.
fn weight(tape: &Tape) -> (usize, u128, u128) {
    let sum = |choices: &[Choice]| {
        choices.iter().fold(0, |sum, it| it.value.unsigned_abs().saturating_add(sum))
    };
    (tape.sizes.len() + tape.values.len(), sum(&tape.sizes), sum(&tape.values))
}

fn values_of(choices: &[Choice]) -> Vec<i128> {
    choices.iter().map(|choice| choice.value).collect()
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

enum Edit {
    /// Lowers a size, and drops these items from each list at `depth` that has that size: rows of
    /// a grid at one depth, columns at the next. The values in `shifted` move down with the items.
    Drop {
        size: usize,
        depth: usize,
        items: Range<usize>,
        shifted: Range<usize>,
    },
    SetSize(usize, i128),
    SetValues(Range<usize>, i128),
    /// Every value that equals the first becomes the second, so that duplicates stay duplicates.
    Replace(i128, i128),
}

/// The boldest come first.
fn edits_of(tape: &Tape) -> Vec<Edit> {
    let mut edits = Vec::new();
    let all = 0..tape.values.len();
    for (size, choice) in tape.sizes.iter().enumerate().filter(|(_, it)| it.value > it.low) {
        let depths: BTreeSet<usize> = lists_of(tape, size).map(|list| list.depth).collect();
        let indices: Vec<usize> =
            all.clone().filter(|&at| is_index(&tape.values[at], choice)).take(5).collect();
        // Shift no position, all of them, or (on a square board) just a row or just a column.
        let mut shifts =
            if indices.is_empty() { vec![all.clone()] } else { vec![0..0, all.clone()] };
        shifts.extend(
            indices.iter().filter(|_| (2..5).contains(&indices.len())).map(|&at| at..at + 1),
        );
        for &depth in &depths {
            for items in blocks(choice.value as usize, (choice.value - choice.low) as usize) {
                let drop = |shifted: &Range<usize>| Edit::Drop {
                    size,
                    depth,
                    items: items.clone(),
                    shifted: shifted.clone(),
                };
                edits.extend(shifts.iter().map(drop));
            }
        }
        edits.extend(steps_down(choice).map(|lower| Edit::SetSize(size, lower)));
    }
    let is_simple =
        |block: &Range<usize>| tape.values[block.clone()].iter().all(|it| it.value == simplest(it));
    edits.extend(
        blocks(all.len(), all.len())
            .filter(|block| !is_simple(block))
            .map(|block| Edit::SetValues(block, 0)),
    );
    for (at, choice) in tape.values.iter().enumerate().take(256) {
        edits.extend(steps_down(choice).skip(1).map(|lower| Edit::SetValues(at..at + 1, lower)));
        if tape.values[..at].iter().filter(|other| other.value == choice.value).count() == 1 {
            edits.extend(steps_down(choice).map(|lower| Edit::Replace(choice.value, lower)));
        }
    }
    edits
}

/// `0..length` cut into blocks of `widest`, then of half that, and so on down to single items.
fn blocks(length: usize, widest: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        (0..usize::BITS).map(move |halvings| widest >> halvings).take_while(|&width| width > 0);
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

fn simplest(choice: &Choice) -> i128 {
    0.clamp(choice.low, choice.high)
}

/// The simplest value, then halfway there, then a quarter of the way, and so on.
fn steps_down(choice: &Choice) -> impl Iterator<Item = i128> {
    let distances =
        std::iter::successors(Some(choice.value - simplest(choice)), |far| Some(far / 2));
    distances.take_while(|&distance| distance != 0).map(|distance| choice.value - distance)
}

/// The lists that were made after a size was chosen, and have that length.
fn lists_of(tape: &Tape, size: usize) -> impl DoubleEndedIterator<Item = &List> {
    let marks = tape.sizes[size].value as usize + 1;
    tape.lists.iter().filter(move |list| list.marks.len() == marks && list.marks[0].0 > size)
}

/// Whether a value looks like a position in a list of this size.
fn is_index(value: &Choice, size: &Choice) -> bool {
    value.high.checked_sub(value.low) == Some(size.value - 1)
}

impl Edit {
    fn apply(&self, Suspect { plan, tape, .. }: &Suspect) -> Plan {
        let (mut sizes, mut values) = (values_of(&tape.sizes), values_of(&tape.values));
        match self {
            Self::SetSize(at, size) => sizes[*at] = *size,
            Self::SetValues(block, value) => values[block.clone()].fill(*value),
            Self::Replace(old, new) => {
                values.iter_mut().filter(|it| *it == old).for_each(|it| *it = *new)
            }
            Self::Drop { size, depth, items, shifted } => {
                for at in
                    shifted.clone().filter(|&at| is_index(&tape.values[at], &tape.sizes[*size]))
                {
                    let is_after = values[at] - tape.values[at].low >= items.end as i128;
                    values[at] -= if is_after { items.len() as i128 } else { 0 };
                }
                sizes[*size] -= items.len() as i128;
                // From the back, so that the marks of earlier lists stay true.
                for list in lists_of(tape, *size).rev().filter(|list| list.depth == *depth) {
                    let (from, to) = (list.marks[items.start], list.marks[items.end]);
                    sizes.drain(from.0..to.0);
                    values.drain(from.1..to.1);
                }
            }
        }
        Plan { seed: plan.seed, recorded: true, sizes, values, ..Plan::default() }
    }
}
