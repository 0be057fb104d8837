//! What a limit can say about a part of the input.

use crate::types::value::Value;

pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";

/// Stands for no bound. All arithmetic stops at it, so nothing overflows.
pub const ENDLESS: i128 = 10_i128.pow(30);

/// A part of the input: a parameter, or at `depth` 1 its items, at 2 their items, and so on.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub parameter: usize,
    pub depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Length(Place),
    Value(Place),
}

/// A number, or a quantity plus a number.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub quantity: Option<Quantity>,
    pub offset: i128,
}

#[derive(Clone, PartialEq)]
pub enum Fact {
    AtMost(Term, Term),
    Alphabet(Place, String),
    OneOf(Place, Vec<Value>),
    /// The items of this list all differ.
    Distinct(Place),
}

impl Place {
    pub fn of(parameter: usize) -> Self {
        Self { parameter, depth: 0 }
    }

    pub fn items(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    pub fn parent(self) -> Self {
        Self { depth: self.depth.saturating_sub(1), ..self }
    }
}

impl Quantity {
    pub fn place(self) -> Place {
        let (Self::Length(place) | Self::Value(place)) = self;
        place
    }

    pub fn is_length(self) -> bool {
        matches!(self, Self::Length(_))
    }
}

impl Term {
    pub fn plus(self, number: i128) -> Self {
        Self { offset: self.offset.saturating_add(number).clamp(-ENDLESS, ENDLESS), ..self }
    }
}

impl From<i128> for Term {
    fn from(number: i128) -> Self {
        Self { quantity: None, offset: 0 }.plus(number)
    }
}

impl From<Quantity> for Term {
    fn from(quantity: Quantity) -> Self {
        Self { quantity: Some(quantity), offset: 0 }
    }
}

impl Fact {
    pub fn at_most(less: impl Into<Term>, more: impl Into<Term>) -> Self {
        Self::AtMost(less.into(), more.into())
    }

    pub fn between(least: impl Into<Term>, quantity: Quantity, most: impl Into<Term>) -> Vec<Self> {
        vec![Self::at_most(least, quantity), Self::at_most(quantity, most)]
    }

    /// Those that it compares.
    pub fn quantities(&self) -> Vec<Quantity> {
        let Self::AtMost(less, more) = self else { return Vec::new() };
        less.quantity.into_iter().chain(more.quantity).collect()
    }
}
