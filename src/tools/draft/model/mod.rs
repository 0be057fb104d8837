//! A problem's limits as typed facts, apart from both the page's words and the generator's code.

mod borne_out;
pub mod caps;
pub mod evidence;
pub mod guesses;
pub mod layout;
pub mod plan;
pub mod solve;
pub mod sum;

use std::collections::{BTreeMap, BTreeSet};

use sum::Sum;

use crate::base::message::Message;
use crate::types::value::Value;

pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";

/// A part of the input: a parameter, or at `depth` 1 its items, at 2 their items, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub parameter: usize,
    pub depth: usize,
    /// Only the item at this position, in the last step.
    pub column: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    Length(Place),
    Value(Place),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    AtMost(Sum, Sum),
    /// The two tuples are not the same.
    Differ(Vec<Sum>, Vec<Sum>),
    /// The quantity is a multiple of the sum.
    Multiple(Quantity, Sum),
    Has(Place, Trait),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trait {
    // Of a string, or a single value.
    Alphabet(String),
    OneOf(Vec<Value>),
    /// It is an item of one of these earlier parameters.
    DrawnFrom(Vec<usize>),
    /// It is no item of this earlier parameter.
    Outside(usize),
    NoLeadingZero,
    /// As `Random::pattern` takes it.
    Pattern(String),

    // Of a list or a string.
    Distinct,
    Contains(Value),
    /// By its items, or by this column of its rows.
    Sorted(Order, Option<usize>),

    // Of a list of rows.
    DistinctIn(usize),
    /// Every row has the same length.
    Rectangle,
    /// Its cells are open ground, wall, and any marks that each stand once, in this order.
    Map(Vec<Value>),
    /// The first two items of each row are nodes.
    Graph(Graph),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Ascending,
    Descending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Graph {
    Tree,
    BinaryTree,
    Connected,
    Acyclic,
}

/// A fact, and the line of the limits that says it.
#[derive(Clone, Debug)]
pub struct Claim {
    pub fact: Fact,
    pub line: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Limits {
    pub lines: Vec<String>,
    pub claims: Vec<Claim>,
    /// The lines that may bind the input in a way that the claims do not cover.
    pub doubts: BTreeSet<usize>,
    /// Comments of our own, on what was guessed or capped.
    pub notes: Vec<Message>,
    /// The page's names for columns.
    pub names: BTreeMap<Place, String>,
}

impl Place {
    pub fn of(parameter: usize) -> Self {
        Self { parameter, depth: 0, column: None }
    }

    pub fn items(self) -> Self {
        Self { depth: self.depth + 1, column: None, ..self }
    }

    pub fn column(self, index: usize) -> Self {
        Self { column: Some(index), ..self.items() }
    }

    pub fn any_column(self) -> Self {
        Self { column: None, ..self }
    }

    pub fn parent(self) -> Self {
        Self { depth: self.depth.saturating_sub(1), column: None, ..self }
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

    pub fn at(self, place: Place) -> Self {
        match self {
            Self::Length(_) => Self::Length(place),
            Self::Value(_) => Self::Value(place),
        }
    }
}

impl Fact {
    pub fn at_most(less: impl Into<Sum>, more: impl Into<Sum>) -> Self {
        Self::AtMost(less.into(), more.into())
    }

    pub fn between(least: impl Into<Sum>, quantity: Quantity, most: impl Into<Sum>) -> Vec<Self> {
        vec![Self::at_most(least, quantity), Self::at_most(quantity, most)]
    }

    pub fn equal(quantity: Quantity, other: impl Into<Sum>) -> Vec<Self> {
        let other = other.into();
        Self::between(other.clone(), quantity, other)
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::AtMost(less, more) => [less.quantities(), more.quantities()].concat(),
            Self::Differ(one, other) => one.iter().chain(other).flat_map(Sum::quantities).collect(),
            Self::Multiple(quantity, step) => [vec![*quantity], step.quantities()].concat(),
            Self::Has(place, _) => vec![Quantity::Value(*place)],
        }
    }
}

impl Limits {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.claims.iter().map(|claim| &claim.fact)
    }

    /// Those of a column include what holds for every column.
    pub fn traits(&self, place: Place) -> Vec<&Trait> {
        let mut traits = Vec::new();
        for fact in self.facts() {
            if let Fact::Has(at, it) = fact
                && (*at == place || *at == place.any_column())
            {
                traits.push(it);
            }
        }
        traits
    }

    pub fn has(&self, place: Place, wanted: &Trait) -> bool {
        self.traits(place).contains(&wanted)
    }

    /// What the quantity is a multiple of.
    pub fn step_of(&self, quantity: Quantity) -> Option<&Sum> {
        self.facts().find_map(|fact| match fact {
            Fact::Multiple(own, step) if *own == quantity => Some(step),
            _ => None,
        })
    }

    /// Adds what follows from the rest, or narrows the input in a way that cannot break a limit.
    pub fn assume(&mut self, facts: Vec<Fact>) {
        self.claims.extend(facts.into_iter().map(|fact| Claim { fact, line: None }));
    }

    /// What the claims make a quantity equal to.
    pub fn equals(&self, quantity: Quantity) -> Vec<&Sum> {
        let mut equals = Vec::new();
        for fact in self.facts() {
            if let Fact::AtMost(less, more) = fact
                && less.as_quantity() == Some(quantity)
                && self.facts().any(|it| *it == Fact::AtMost(more.clone(), less.clone()))
            {
                equals.push(more);
            }
        }
        equals
    }

    /// For limits that cannot all be kept: the line that relates the most quantities becomes a
    /// `TODO`. False if no line is left.
    pub fn give_up_a_line(&mut self) -> bool {
        let stated = self.claims.iter().filter(|claim| claim.line.is_some());
        let hardest = stated.max_by_key(|claim| (claim.fact.quantities().len(), claim.line));
        let Some(line) = hardest.and_then(|claim| claim.line) else { return false };
        self.claims.retain(|claim| claim.line != Some(line));
        self.doubts.insert(line);
        true
    }
}
