//! The ways to make a generator's recorded choices simpler.

use std::iter;
use std::ops::Range;

use crate::base::order;
use crate::driver::random::{Choice, List, Plan, Tape};

/// Single values are edited only this far into the tape.
const MOST_SINGLE_VALUES: usize = 256;
/// With more positions than this, they shift all together or not at all.
const MOST_SINGLE_SHIFTS: usize = 4;

pub enum Edit {
    Drop(Dropping),
    SetSize(usize, i128),
    SetValues(Range<usize>, i128),
    /// Every value that equals the first becomes the second, so that duplicates stay duplicates.
    Replace(i128, i128),
}

/// Lowers a size, and drops items from each list of that size at one depth: the rows of a grid at
/// one depth, its columns at the next.
pub struct Dropping {
    size: usize,
    depth: usize,
    items: Range<usize>,
    /// The values that move down with the items, if they are positions in such a list.
    shifted: Range<usize>,
}

/// The boldest come first.
pub fn all(tape: &Tape) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (size, choice) in tape.sizes.iter().enumerate().filter(|(_, it)| it.value > it.low) {
        edits.extend(drops(tape, size).into_iter().map(Edit::Drop));
        edits.extend(steps_down(choice).map(|lower| Edit::SetSize(size, lower)));
    }

    for block in blocks(tape.values.len(), tape.values.len()) {
        if tape.values[block.clone()].iter().any(|choice| choice.value != simplest(choice)) {
            edits.push(Edit::SetValues(block, 0));
        }
    }

    for (at, choice) in tape.values.iter().enumerate().take(MOST_SINGLE_VALUES) {
        edits.extend(steps_down(choice).skip(1).map(|lower| Edit::SetValues(at..at + 1, lower)));
        let earlier_twins = tape.values[..at].iter().filter(|other| other.value == choice.value);
        if earlier_twins.count() == 1 {
            edits.extend(steps_down(choice).map(|lower| Edit::Replace(choice.value, lower)));
        }
    }
    edits
}

fn drops(tape: &Tape, size: usize) -> Vec<Dropping> {
    let Choice { value, low, .. } = tape.sizes[size];
    let depths = order::distinct(lists_of(tape, size).map(|list| list.depth));
    let shifts = shifts(tape, size);

    let mut drops = Vec::new();
    for depth in depths {
        for items in blocks(value as usize, (value - low) as usize) {
            for shifted in shifts.iter().cloned() {
                drops.push(Dropping { size, depth, items: items.clone(), shifted });
            }
        }
    }
    drops
}

/// Shift no position, all of them, or (on a square board) just a row or just a column.
fn shifts(tape: &Tape, size: usize) -> Vec<Range<usize>> {
    let all = 0..tape.values.len();
    let positions: Vec<usize> = all.clone().filter(|&at| is_position(tape, at, size)).collect();
    if positions.is_empty() {
        return Vec::from([all]);
    }

    let mut shifts = vec![0..0, all];
    if (2..=MOST_SINGLE_SHIFTS).contains(&positions.len()) {
        shifts.extend(positions.iter().map(|&at| at..at + 1));
    }
    shifts
}

impl Edit {
    pub fn apply(&self, tape: &Tape, seed: u64) -> Plan {
        let sizes = values_of(&tape.sizes);
        let values = values_of(&tape.values);
        let mut plan = Plan { seed, recorded: true, sizes, values, ..Plan::default() };

        match self {
            Self::Drop(dropping) => dropping.apply(tape, &mut plan),
            Self::SetSize(at, size) => plan.sizes[*at] = *size,
            Self::SetValues(block, value) => plan.values[block.clone()].fill(*value),
            Self::Replace(old, new) => {
                for value in plan.values.iter_mut().filter(|value| *value == old) {
                    *value = *new;
                }
            }
        }
        plan
    }
}

impl Dropping {
    fn apply(&self, tape: &Tape, plan: &mut Plan) {
        let count = self.items.len() as i128;
        plan.sizes[self.size] -= count;

        for at in self.shifted.clone().filter(|&at| is_position(tape, at, self.size)) {
            let position = plan.values[at] - tape.values[at].low;
            if position >= self.items.end as i128 {
                plan.values[at] -= count;
            }
        }

        // From the back, so that the marks of earlier lists stay true.
        for list in lists_of(tape, self.size).rev().filter(|list| list.depth == self.depth) {
            let (first_size, first_value) = list.marks[self.items.start];
            let (end_size, end_value) = list.marks[self.items.end];
            plan.sizes.drain(first_size..end_size);
            plan.values.drain(first_value..end_value);
        }
    }
}

pub fn values_of(choices: &[Choice]) -> Vec<i128> {
    choices.iter().map(|choice| choice.value).collect()
}

/// `0..length` cut into blocks of `widest`, then of half that, and so on down to single items.
fn blocks(length: usize, widest: usize) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut width = widest;
    while width > 0 {
        blocks.extend((0..length).step_by(width).map(|start| start..length.min(start + width)));
        width /= 2;
    }
    blocks
}

fn simplest(choice: &Choice) -> i128 {
    0.clamp(choice.low, choice.high)
}

/// The simplest value, then halfway there, then a quarter of the way, and so on.
fn steps_down(choice: &Choice) -> impl Iterator<Item = i128> {
    let distances = iter::successors(Some(choice.value - simplest(choice)), |far| Some(far / 2));
    distances.take_while(|&distance| distance != 0).map(|distance| choice.value - distance)
}

/// The lists that were made after a size was chosen, and have that length.
fn lists_of(tape: &Tape, size: usize) -> impl DoubleEndedIterator<Item = &List> {
    let marks = tape.sizes[size].value as usize + 1;
    tape.lists.iter().filter(move |list| list.marks.len() == marks && list.marks[0].0 > size)
}

/// Whether a value's range looks like that of a position in a list of this size.
fn is_position(tape: &Tape, value: usize, size: usize) -> bool {
    let Choice { low, high, .. } = tape.values[value];
    high.checked_sub(low) == Some(tape.sizes[size].value - 1)
}
