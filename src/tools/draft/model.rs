//! A problem's limits as typed facts, apart from both the page's words and the generator's code.

use std::collections::{BTreeMap, BTreeSet};

use super::sum::Sum;
use crate::base::message::Message;
use crate::types::value::Value;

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
    Differ(Vec<Quantity>, Vec<Quantity>),
    /// Divided by the first number, it leaves the second.
    Leaves(Quantity, i128, i128),
    Has(Place, Trait),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trait {
    // Of a string, or a single value.
    Alphabet(String),
    OneOf(Vec<Value>),
    /// It is an item of one of these parameters.
    DrawnFrom(Vec<usize>),
    NoLeadingZero,
    Clock(Clock),
    /// Any one of these patterns.
    Format(Vec<Vec<Piece>>),

    // Of a list, a string, or a column.
    Distinct,
    Ascending,
    Descending,
    Contains(Value),
    /// Its items are some of this parameter's, each used at most once.
    PartOf(usize),
    /// Each of these stands in exactly one cell of the grid, like the start of a maze.
    Marks(Vec<Value>),
    /// Every item has the same length.
    Rectangle,
    /// Rows whose first two items are nodes.
    Graph(Graph),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Graph {
    Tree,
    BinaryTree,
    Connected,
    /// No two edges join the same nodes.
    Simple,
    /// Two edges may join the same nodes.
    Parallel,
    Acyclic,
}

/// Two or three numbers of two digits with colons between, counted in the last one's unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub parts: u32,
    pub first: i128,
    pub last: i128,
}

/// One stretch of a formatted string.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Words(Vec<String>),
    Number { least: i128, most: i128, width: usize },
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
    /// What only the examples speak for.
    pub guesses: Vec<(Quantity, Message)>,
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

    pub fn at(self, place: Place) -> Self {
        match self {
            Self::Length(_) => Self::Length(place),
            Self::Value(_) => Self::Value(place),
        }
    }
}

impl Fact {
    pub fn equal(one: Sum, other: Sum) -> [Self; 2] {
        [Self::AtMost(one.clone(), other.clone()), Self::AtMost(other, one)]
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::AtMost(less, more) => [less.quantities(), more.quantities()].concat(),
            Self::Differ(one, other) => [&one[..], other].concat(),
            Self::Leaves(quantity, ..) => vec![*quantity],
            Self::Has(place, _) => vec![Quantity::Value(*place)],
        }
    }
}

impl Limits {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.claims.iter().map(|claim| &claim.fact)
    }

    /// Those of a column include what holds for every column.
    pub fn traits(&self, place: Place) -> impl Iterator<Item = &Trait> {
        self.facts().filter_map(move |fact| match fact {
            Fact::Has(at, it) if *at == place || *at == place.any_column() => Some(it),
            _ => None,
        })
    }

    pub fn has(&self, place: Place, wanted: &Trait) -> bool {
        self.traits(place).any(|it| it == wanted)
    }

    /// Adds what follows from the rest, or narrows the input in a way that cannot break a limit.
    pub fn assume(&mut self, facts: impl IntoIterator<Item = Fact>) {
        self.claims.extend(facts.into_iter().map(|fact| Claim { fact, line: None }));
    }

    /// The number that the claims fix a quantity at.
    pub fn fixed(&self, quantity: Quantity) -> Option<i128> {
        self.facts().find_map(|fact| {
            let Fact::AtMost(less, more) = fact else { return None };
            let mirrored = Fact::AtMost(more.clone(), less.clone());
            let is_fixed =
                less.as_quantity() == Some(quantity) && self.facts().any(|it| *it == mirrored);
            more.as_number().filter(|_| is_fixed)
        })
    }
}
