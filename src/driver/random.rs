//! The random source of `generate.rs`. It records its choices, and can replay altered ones: that
//! is how an input shrinks and stays valid.
//!
//! Stored seeds depend on every number that is drawn here, so none of this arithmetic may change.

use std::ops::RangeInclusive;

use super::wire::{Decode, Encode};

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
        let drawn = self.dice.between(from, to);
        T::try_from(self.choose(drawn, low, high)).ok().expect("it lies between two values of T")
    }

    /// One of the items, each as likely as the others. Put the simplest first.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        assert!(!items.is_empty(), "there is nothing to pick from");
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
        let mut marks = Vec::new();
        self.depth += 1;
        for _ in 0..length {
            marks.extend(self.mark());
            items.push(item(self));
        }
        self.depth -= 1;
        if let Some(end) = self.mark() {
            marks.push(end);
            self.tape.lists.push(List { depth: self.depth, marks });
        }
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
        Self { dice, plan, tape: Tape::default(), edge_odds, depth: 0 }
    }

    pub(crate) fn into_tape(self) -> Tape {
        self.tape
    }

    fn index(&mut self, count: usize) -> usize {
        let drawn = self.dice.below(count as u64);
        self.choose(drawn.into(), 0, count as i128 - 1) as usize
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

    fn mark(&self) -> Option<(usize, usize)> {
        self.plan.recorded.then_some((self.tape.sizes.len(), self.tape.values.len()))
    }
}

#[track_caller]
fn bounds<T: TryInto<i128>>(range: RangeInclusive<T>) -> (i128, i128) {
    let (low, high) = range.into_inner();
    let [low, high] = [low, high].map(|end| end.try_into().unwrap_or(i128::MAX));
    assert!(low <= high, "the range {low}..={high} is empty");
    (low, high)
}

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.roll()) * u128::from(count)) >> 64) as u64
    }

    pub fn between(&mut self, low: i128, high: i128) -> i128 {
        let span = high.abs_diff(low);
        if span < u128::from(u64::MAX) {
            return low + i128::from(self.below(span as u64 + 1));
        }
        let wide = (u128::from(self.roll()) << 64) | u128::from(self.roll());
        low.wrapping_add_unsigned(wide % span.saturating_add(1))
    }
}

/// Plain structs that travel between the judge and the generator, field by field.
macro_rules! records {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$note:meta])* $field:ident: $type:ty,)+ })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Default)]
        pub struct $name { $($(#[$note])* pub $field: $type,)+ }
        impl Encode for $name {
            fn encode(&self, out: &mut Vec<u8>) {
                $(self.$field.encode(out);)+
            }
        }
        impl Decode for $name {
            fn decode(input: &mut &[u8]) -> Self {
                Self { $($field: Decode::decode(input),)+ }
            }
        }
    )+};
}

records! {
    /// Everything that decides an input.
    struct Plan {
        seed: u64,
        /// How far above its least a size may be.
        growth: u64,
        /// Whether every size is as large as `growth` allows.
        largest: bool,
        /// Whether to keep a tape, which replaying needs too.
        recorded: bool,
        /// Choices to replay. When they run out, the seed takes over.
        sizes: Vec<i128>,
        values: Vec<i128>,
    }

    /// What a generator chose. Sizes are kept apart, so that they stay put when values move.
    struct Tape {
        sizes: Vec<Choice>,
        values: Vec<Choice>,
        lists: Vec<List>,
    }

    struct Choice {
        value: i128,
        low: i128,
        high: i128,
    }

    /// One call of `vec`.
    struct List {
        depth: usize,
        /// How many sizes and values had been chosen before each item, and after the last.
        marks: Vec<(usize, usize)>,
    }
}
