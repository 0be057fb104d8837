//! The signature and the examples. A reading of the limits that excludes an example is wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::model::{Clock, Fact, Graph, Place, Quantity, Trait};
use super::sum::Sum;
use crate::types::shape::Shape;
use crate::types::signature::Signature;
use crate::types::value::Value;

const MOST_COMPARED: usize = 100;

pub struct Evidence<'a> {
    pub signature: &'a Signature,
    /// Each example's arguments, in order.
    pub examples: &'a [Vec<Value>],
}

impl<'a> Evidence<'a> {
    pub fn parameters(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.signature.parameters.len()).map(Place::of)
    }

    pub fn shape(&self, place: Place) -> &'a Shape {
        let mut shape = &self.signature.parameters[place.parameter].ty.shape;
        for _ in 0..place.depth {
            shape = shape.items().next().unwrap_or(shape);
        }
        shape
    }

    pub fn is_list(&self, place: Place) -> bool {
        self.shape(place).has_items()
    }

    pub fn is_text(&self, place: Place) -> bool {
        *self.shape(place) == Shape::Text
    }

    pub fn is_integer(&self, place: Place) -> bool {
        matches!(self.shape(place), Shape::Int(_))
    }

    pub fn is_number(&self, place: Place) -> bool {
        matches!(self.shape(place), Shape::Int(_) | Shape::F32 | Shape::F64)
    }

    pub fn has_length(&self, place: Place) -> bool {
        self.is_list(place) || self.is_text(place)
    }

    /// The innermost items.
    pub fn leaves(&self, place: Place) -> Place {
        if self.is_list(place) { self.leaves(place.items()) } else { place }
    }

    /// A parameter, its items, their items, and so on.
    pub fn levels(&self, parameter: Place) -> impl Iterator<Item = Place> + use<> {
        (0..=self.leaves(parameter).depth).map(move |depth| Place { depth, ..parameter })
    }

    /// What a page means when it compares this with a number: a list's items, a string's length.
    pub fn numeric(&self, quantity: Quantity) -> Quantity {
        let Quantity::Value(place) = quantity else { return quantity };
        let leaves = self.leaves(place);
        if self.is_text(leaves) { Quantity::Length(leaves) } else { Quantity::Value(leaves) }
    }

    pub fn values_in(&self, example: &[Value], place: Place) -> Vec<Value> {
        let mut values = vec![example[place.parameter].clone()];
        for step in 1..=place.depth {
            let lists = values.into_iter().map(items_of);
            values = match place.column.filter(|_| step == place.depth) {
                Some(column) => lists.filter_map(|list| list.into_iter().nth(column)).collect(),
                None => lists.flatten().collect(),
            };
        }
        values
    }

    pub fn values(&self, place: Place) -> Vec<Value> {
        self.examples.iter().flat_map(|example| self.values_in(example, place)).collect()
    }

    pub fn numbers_in(&self, example: &[Value], quantity: Quantity) -> Vec<i128> {
        let values = self.values_in(example, quantity.place()).into_iter();
        match quantity {
            Quantity::Length(_) => values.map(|value| items_of(value).len() as i128).collect(),
            Quantity::Value(_) => {
                values.filter_map(|it| it.as_int().or(it.as_float().map(|it| it as i128))).collect()
            }
        }
    }

    pub fn numbers(&self, quantity: Quantity) -> BTreeSet<i128> {
        self.examples.iter().flat_map(|example| self.numbers_in(example, quantity)).collect()
    }

    /// Whether the fact makes sense for these types, and every example bears it out.
    pub fn agrees(&self, fact: &Fact) -> bool {
        self.makes_sense(fact) && self.examples.iter().all(|example| self.holds(fact, example))
    }

    fn makes_sense(&self, fact: &Fact) -> bool {
        let quantities = fact.quantities();
        let is_alone = quantities.len() == 1;
        // The items of two lists have no partners to be compared with.
        let in_items =
            quantities.iter().filter(|it| matches!(it, Quantity::Value(at) if at.depth > 0));
        let owners: BTreeSet<usize> = in_items.map(|it| it.place().parameter).collect();

        quantities.iter().all(|&quantity| match (fact, quantity) {
            (Fact::Has(..), _) => true,
            (_, Quantity::Length(place)) => self.has_length(place),
            (Fact::AtMost(..), Quantity::Value(place)) if is_alone => self.is_number(place),
            (Fact::Differ(..), Quantity::Value(place)) if place.depth == 0 => !self.is_list(place),
            (_, Quantity::Value(place)) => self.is_integer(place) && owners.len() <= 1,
        })
    }

    fn holds(&self, fact: &Fact, example: &[Value]) -> bool {
        match fact {
            Fact::AtMost(less, more) => {
                self.is_never_negative(&(more.clone() - less.clone()), example)
            }
            Fact::Differ(one, other) => self.always_differ(one, other, example),
            Fact::Leaves(quantity, step, rest) => {
                self.numbers_in(example, *quantity).iter().all(|it| it.rem_euclid(*step) == *rest)
            }
            Fact::Has(place, it) if place.column.is_some() && !is_of_one_value(it) => {
                self.has(&Value::List(self.values_in(example, *place)), it, example)
            }
            Fact::Has(place, it) => {
                self.values_in(example, *place).iter().all(|value| self.has(value, it, example))
            }
        }
    }

    /// Row by row, where a quantity with one value stands for itself in each.
    fn is_never_negative(&self, sum: &Sum, example: &[Value]) -> bool {
        let quantities = sum.quantities().into_iter();
        let numbers: BTreeMap<_, _> =
            quantities.map(|it| (it, self.numbers_in(example, it))).collect();
        if numbers.values().any(Vec::is_empty) {
            return true;
        }
        (0..numbers.values().map(Vec::len).max().unwrap_or(1)).all(|row| {
            let (least, _) = sum.span(&|quantity| {
                let number = numbers[&quantity][row % numbers[&quantity].len()];
                (number, number)
            });
            least >= 0
        })
    }

    fn always_differ(&self, one: &[Quantity], other: &[Quantity], example: &[Value]) -> bool {
        let columns = one.iter().chain(other).map(|it| self.values_in(example, it.place()));
        let columns: Vec<Vec<Value>> = columns.collect();
        if columns.iter().any(Vec::is_empty) {
            return true;
        }
        (0..columns.iter().map(Vec::len).max().unwrap_or(0)).all(|row| {
            let values: Vec<&Value> = columns.iter().map(|it| &it[row % it.len()]).collect();
            values[..one.len()] != values[one.len()..]
        })
    }

    fn has(&self, value: &Value, wanted: &Trait, example: &[Value]) -> bool {
        let text = value.as_text();
        let items = items_of(value.clone());
        match wanted {
            Trait::Alphabet(letters) => {
                text.is_some_and(|it| it.chars().all(|it| letters.contains(it)))
            }
            Trait::OneOf(options) => options.contains(value),
            Trait::DrawnFrom(sources) => {
                sources.iter().any(|&at| example[at].as_list().is_some_and(|it| it.contains(value)))
            }
            Trait::NoLeadingZero => text.is_some_and(|it| it == "0" || !it.starts_with('0')),
            Trait::Clock(Clock { parts, first, last }) => text
                .and_then(clock)
                .is_some_and(|(count, time)| count == *parts && (*first..=*last).contains(&time)),
            Trait::Format(_) => true,
            Trait::Distinct => {
                items.iter().map(Value::to_string).collect::<BTreeSet<_>>().len() == items.len()
            }
            Trait::Ascending => items.iter().map(order).is_sorted(),
            Trait::Descending => items.iter().rev().map(order).is_sorted(),
            Trait::Contains(item) => items.contains(item),
            Trait::PartOf(source) => {
                let whole = items_of(example[*source].clone());
                items
                    .iter()
                    .take(MOST_COMPARED)
                    .all(|item| count(&items, item) <= count(&whole, item))
            }
            Trait::Marks(marks) => {
                let cells: Vec<Value> = items.into_iter().flat_map(items_of).collect();
                marks.iter().all(|mark| count(&cells, mark) == 1)
            }
            Trait::Rectangle => {
                items.into_iter().map(|row| items_of(row).len()).collect::<BTreeSet<_>>().len() <= 1
            }
            Trait::Graph(kind) => is_graph(&items, *kind),
        }
    }
}

fn count(items: &[Value], wanted: &Value) -> usize {
    items.iter().filter(|item| *item == wanted).count()
}

fn is_of_one_value(it: &Trait) -> bool {
    !matches!(it, Trait::Distinct | Trait::Ascending | Trait::Descending | Trait::Contains(_))
}

/// A list's items, or a string's letters.
pub fn items_of(value: Value) -> Vec<Value> {
    match value {
        Value::List(items) => items,
        Value::Text(text) => text.chars().map(|it| Value::Text(it.to_string().into())).collect(),
        _ => Vec::new(),
    }
}

fn order(value: &Value) -> (Option<i128>, Option<&str>) {
    let first = value.as_list().and_then(<[_]>::first).unwrap_or(value);
    (first.as_int(), first.as_text())
}

/// The number of parts in `09:30` or `01:02:03`, and the time in the last one's unit.
pub fn clock(text: &str) -> Option<(u32, i128)> {
    let mut count = 0;
    let mut time = 0;
    for part in text.split(':').take(4) {
        let number: u8 = part.parse().ok().filter(|_| part.len() == 2)?;
        count += 1;
        time = time * 60 + i128::from(number);
    }
    matches!(count, 2 | 3).then_some((count, time))
}

fn is_graph(rows: &[Value], kind: Graph) -> bool {
    let mut edges = BTreeSet::new();
    for row in rows {
        let Some([Value::Int(a), Value::Int(b), ..]) = row.as_list() else { return false };
        edges.insert([a.0.min(b.0), a.0.max(b.0)]);
    }
    let nodes: BTreeSet<i128> = edges.iter().flatten().copied().collect();
    match kind {
        Graph::Tree | Graph::BinaryTree => rows.is_empty() || nodes.len() == rows.len() + 1,
        Graph::Connected => nodes.len() <= edges.len() + 1,
        Graph::Simple => edges.len() == rows.len(),
        Graph::Parallel | Graph::Acyclic => true,
    }
}
