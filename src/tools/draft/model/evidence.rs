//! What is known besides the page's words: the types, and the values in the examples.

use std::collections::BTreeSet;

use super::{Place, Quantity};
use crate::types::map;
use crate::types::shape::Shape;
use crate::types::signature::Signature;
use crate::types::value::Value;

pub struct Evidence<'a> {
    pub signature: &'a Signature,
    /// Each example's arguments, in order.
    pub examples: &'a [Vec<Value>],
}

impl<'a> Evidence<'a> {
    pub fn parameters(&self) -> Vec<Place> {
        (0..self.signature.parameters.len()).map(Place::of).collect()
    }

    /// Each parameter, followed by its items, their items, and so on.
    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for parameter in self.parameters() {
            places.extend(
                (0..=self.leaves(parameter).depth).map(|depth| Place { depth, ..parameter }),
            );
        }
        places
    }

    /// The name of the parameter that a place is part of.
    pub fn name(&self, place: Place) -> &'a str {
        self.signature.parameters[place.parameter].key()
    }

    /// The site has no tuples and no arrays of fixed length, so those count as single values.
    pub fn shape(&self, place: Place) -> &'a Shape {
        let mut shape = &self.signature.parameters[place.parameter].ty.shape;
        for _ in 0..place.depth {
            if let Shape::List(item) = shape {
                shape = item;
            }
        }
        shape
    }

    pub fn is_list(&self, place: Place) -> bool {
        matches!(self.shape(place), Shape::List(_))
    }

    pub fn is_text(&self, place: Place) -> bool {
        *self.shape(place) == Shape::Text
    }

    pub fn has_letters(&self, place: Place) -> bool {
        matches!(self.shape(place), Shape::Text | Shape::Char)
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

    /// The length or the number that is drawn for a place.
    pub fn quantity_at(&self, place: Place) -> Option<Quantity> {
        if self.has_length(place) {
            return Some(Quantity::Length(place));
        }
        self.is_number(place).then_some(Quantity::Value(place))
    }

    /// Whether it is a list of lists or of strings.
    pub fn has_rows(&self, place: Place) -> bool {
        self.is_list(place) && self.has_length(place.items())
    }

    /// Whether it is a list of strings that draw a map.
    pub fn is_map(&self, list: Place) -> bool {
        let is_map = |value: &Value| map::is_map(self.name(list), &items_of(value));
        !self.examples.is_empty() && self.values(list).iter().all(is_map)
    }

    /// Whether its rows have the two to four integers of an edge.
    pub fn may_be_edges(&self, list: Place) -> bool {
        let widths = self.numbers(Quantity::Length(list.items()));
        let is_narrow = widths.len() <= 1 && widths.iter().all(|width| (2..=4).contains(width));
        list.depth == 0
            && self.leaves(list).depth == 2
            && self.is_integer(self.leaves(list))
            && is_narrow
    }

    /// The innermost items.
    pub fn leaves(&self, place: Place) -> Place {
        if self.is_list(place) { self.leaves(place.items()) } else { place }
    }

    pub fn values_in(&self, example: &[Value], place: Place) -> Vec<Value> {
        let mut values = vec![example[place.parameter].clone()];
        for step in 1..=place.depth {
            let mut inner = Vec::new();
            for items in values.iter().map(items_of) {
                match place.column {
                    Some(column) if step == place.depth => inner.extend(items.get(column).cloned()),
                    _ => inner.extend(items),
                }
            }
            values = inner;
        }
        values
    }

    pub fn values(&self, place: Place) -> Vec<Value> {
        self.examples.iter().flat_map(|example| self.values_in(example, place)).collect()
    }

    pub fn numbers_in(&self, example: &[Value], quantity: Quantity) -> Vec<i128> {
        let mut numbers = Vec::new();
        for value in self.values_in(example, quantity.place()) {
            numbers.extend(match quantity {
                Quantity::Length(_) => Some(items_of(&value).len() as i128),
                Quantity::Value(_) => value.as_int().or(value.as_float().map(|it| it as i128)),
            });
        }
        numbers
    }

    pub fn numbers(&self, quantity: Quantity) -> BTreeSet<i128> {
        self.examples.iter().flat_map(|example| self.numbers_in(example, quantity)).collect()
    }
}

/// A list's items, or a string's letters.
pub fn items_of(value: &Value) -> Vec<Value> {
    match value {
        Value::List(items) => items.clone(),
        Value::Text(text) => text.chars().map(|it| Value::Text(it.to_string().into())).collect(),
        _ => Vec::new(),
    }
}
