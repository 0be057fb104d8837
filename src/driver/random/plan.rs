//! What decides an input, and the record of the choices that made it.

use super::super::wire::{Decode, Encode};

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    #[inline(always)] // A hash calls it for every number, and the dev profile would not inline it.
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

impl Plan {
    /// That of an efficiency case.
    pub fn at_full_size(seed: u64) -> Self {
        Self { seed, growth: u64::MAX, largest: true, ..Self::default() }
    }
}
