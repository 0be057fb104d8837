//! The random source of `generate.rs`. It records its choices, and can replay altered ones: that
//! is how an input shrinks and stays valid.
//!
//! This file has the single choices, and the files beside it the shapes. Most shapes roll their
//! values with the dice and only then record them, so that shrinking edits the values themselves.
//!
//! What is generic here is compiled again with each generator, so it only converts, and leaves the
//! work to a function that is not.
//!
//! Stored seeds depend on every number that is drawn in this folder, so none of its arithmetic may
//! change.

mod graphs;
mod grids;
mod numbers;
mod plan;
mod retries;
mod starving;
mod text;

use std::ops::RangeInclusive;

pub use plan::{Choice, Dice, List, Plan, Tape};

type Marks = Vec<(usize, usize)>;

/// The source of every choice that a problem's `generate.rs` makes.
///
/// ```
/// use judge::Random;
///
/// pub fn generate(random: &mut Random) -> (Vec<i32>, String) {
///     let length = random.size(1..=100_000);
///     let numbers = random.vec(length, |random| random.int(-1000..=1000));
///     (numbers, random.string(3, "abc"))
/// }
/// ```
pub struct Random {
    dice: Dice,
    plan: Plan,
    tape: Tape,
    /// In how many of 16 draws an integer is an edge value. It varies from input to input.
    edge_odds: u64,
    depth: usize,
    /// How often `int` was called, not counting draws that were taken back.
    ints: u64,
    /// The count at which this run is given up. With none, it may leave the edges in the end.
    most_ints: Option<u64>,
}

impl Random {
    /// A length, or a side of a grid. Stress starts at the least and grows; an efficiency case
    /// takes the most.
    #[track_caller]
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = bounds(range);
        let top = high.min(low + i128::from(self.plan.growth));
        let drawn = match self.dice.below(8) {
            _ if self.plan.largest => top,
            0 => low,
            1 | 2 => top,
            _ => self.dice.between(low, top),
        };
        let value =
            self.plan.sizes.get(self.tape.sizes.len()).map_or(drawn, |&v| v.clamp(low, high));
        if self.plan.recorded {
            self.tape.sizes.push(Choice { value, low, high });
        }
        value as usize
    }

    /// An integer of any type. The range's ends and the values near zero come up often.
    #[track_caller]
    pub fn int<T>(&mut self, range: RangeInclusive<T>) -> T
    where
        T: TryInto<i128> + TryFrom<i128>,
    {
        let (low, high) = bounds(range);
        narrowed(self.wide_int(low, high))
    }

    /// One of the items, each as likely as the others. Put the simplest first.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())].clone()
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        let fraction = (self.dice.roll() >> 11) as f64 / (1_u64 << 53) as f64;
        self.choose(
            i128::from(fraction < probability),
            i128::from(probability >= 1.0),
            i128::from(probability > 0.0),
        ) == 1
    }

    /// `length` items. Shrinking can drop single ones if `length` came straight from `size`.
    pub fn vec<T>(&mut self, length: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut items = Vec::with_capacity(length);
        let mut marks = self.open_list();
        for _ in 0..length {
            self.mark(&mut marks);
            items.push(item(self));
        }
        self.close_list(marks);
        items
    }

    /// `length` characters of `alphabet`.
    #[track_caller]
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        assert!(length == 0 || !letters.is_empty(), "the alphabet is empty");
        self.vec(length, |random| random.pick(&letters)).into_iter().collect()
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len().saturating_sub(1) {
            items.swap(first, first + self.index(items.len() - first));
        }
    }

    pub(crate) fn following(plan: Plan) -> Self {
        let mut dice = Dice(plan.seed);
        let edge_odds = if plan.largest { 1 } else { [1, 4, 8, 16][dice.below(4) as usize] };
        Self { dice, plan, tape: Tape::default(), edge_odds, depth: 0, ints: 0, most_ints: None }
    }

    pub(crate) fn into_tape(self) -> Tape {
        self.tape
    }

    fn wide_int(&mut self, low: i128, high: i128) -> i128 {
        self.count_int();
        let drawn = self.roll_int(low, high);
        self.choose(drawn, low, high)
    }

    fn roll_int(&mut self, low: i128, high: i128) -> i128 {
        let simplest = 0.clamp(low, high);
        let near = |centre: i128, reach| {
            (centre.saturating_sub(reach).max(low), centre.saturating_add(reach).min(high))
        };
        let is_edge = self.dice.below(16) < self.edge_odds;
        let (from, to) = match self.dice.below(8) {
            _ if !is_edge => (low, high),
            0 => near(low, 0),
            1 | 2 => near(high, 0),
            3 => near(low, 1),
            4 => near(high, 1),
            5 => near(simplest, 0),
            _ => near(simplest, 10),
        };
        self.dice.between(from, to)
    }

    fn roll_index(&mut self, count: usize) -> usize {
        self.dice.below(count as u64) as usize
    }

    fn roll_shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll_index(last + 1));
        }
    }

    #[track_caller]
    fn index(&mut self, count: usize) -> usize {
        assert!(count > 0, "there is nothing to pick from");
        let drawn = self.roll_index(count);
        self.choose_index(drawn, count)
    }

    fn choose_index(&mut self, drawn: usize, count: usize) -> usize {
        self.choose(drawn as i128, 0, count as i128 - 1) as usize
    }

    /// The value that the plan replays, else the one that was drawn.
    fn choose(&mut self, drawn: i128, low: i128, high: i128) -> i128 {
        let value = match self.plan.values.get(self.tape.values.len()) {
            Some(&replayed) => replayed.clamp(low, high),
            None => drawn,
        };
        if self.plan.recorded {
            self.tape.values.push(Choice { value, low, high });
        }
        value
    }

    fn open_list(&mut self) -> Marks {
        self.depth += 1;
        Marks::new()
    }

    fn mark(&self, marks: &mut Marks) {
        if self.plan.recorded {
            marks.push((self.tape.sizes.len(), self.tape.values.len()));
        }
    }

    fn close_list(&mut self, mut marks: Marks) {
        self.depth -= 1;
        self.mark(&mut marks);
        if self.plan.recorded {
            self.tape.lists.push(List { depth: self.depth, marks });
        }
    }
}

#[track_caller]
fn bounds<T: TryInto<i128>>(range: RangeInclusive<T>) -> (i128, i128) {
    let (low, high) = range.into_inner();
    wide_bounds(low.try_into().ok(), high.try_into().ok())
}

#[track_caller]
fn wide_bounds(low: Option<i128>, high: Option<i128>) -> (i128, i128) {
    let (low, high) = (low.unwrap_or(i128::MAX), high.unwrap_or(i128::MAX));
    assert!(low <= high, "the range {low}..={high} is empty");
    (low, high)
}

fn narrowed<T: TryFrom<i128>>(number: i128) -> T {
    T::try_from(number).ok().expect("it lies between two values of T")
}

/// A plain loop compiles in a fraction of the time that `collect` takes.
fn all_narrowed<T: TryFrom<i128>>(numbers: &[i128]) -> Vec<T> {
    let mut all = Vec::with_capacity(numbers.len());
    for &number in numbers {
        all.push(narrowed(number));
    }
    all
}
