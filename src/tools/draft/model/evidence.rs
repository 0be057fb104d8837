//! What is known besides the page's words: the types, and the values in the examples.

use super::fact::{Fact, Place, Quantity, Term};
use crate::base::order;
use crate::types::map;
use crate::types::shape::Shape;
use crate::types::signature::Signature;
use crate::types::value::Value;

#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub signature: &'a Signature,
    /// Each example's arguments, in order.
    pub examples: &'a [Vec<Value>],
}

impl<'a> Evidence<'a> {
    pub fn parameters(self) -> Vec<Place> {
        (0..self.signature.parameters.len()).map(Place::of).collect()
    }

    /// Each parameter, followed by its items, their items, and so on.
    pub fn places(self) -> Vec<Place> {
        let levels =
            |it: Place| (0..=self.leaves(it).depth).map(move |depth| Place { depth, ..it });
        self.parameters().into_iter().flat_map(levels).collect()
    }

    /// Such as `board[i]`.
    pub fn name(self, place: Place) -> String {
        self.signature.parameters[place.parameter].key().to_owned() + &"[i]".repeat(place.depth)
    }

    /// The site has no tuples and no arrays of fixed length, so those count as single values.
    pub fn shape(self, place: Place) -> &'a Shape {
        let mut shape = &self.signature.parameters[place.parameter].ty.shape;
        for _ in 0..place.depth {
            if let Shape::List(item) = shape {
                shape = item;
            }
        }
        shape
    }

    pub fn is_list(self, place: Place) -> bool {
        matches!(self.shape(place), Shape::List(_))
    }

    pub fn is_text(self, place: Place) -> bool {
        *self.shape(place) == Shape::Text
    }

    pub fn has_letters(self, place: Place) -> bool {
        matches!(self.shape(place), Shape::Text | Shape::Char)
    }

    pub fn is_integer(self, place: Place) -> bool {
        matches!(self.shape(place), Shape::Int(_))
    }

    /// Whether it is a list of lists, or of strings that look like a grid. Its rows get one length.
    pub fn is_table(self, list: Place) -> bool {
        let values = self.values(list);
        let mut lists = values.iter().filter_map(Value::as_list);
        let is_grid = |rows: &[Value]| {
            map::is_map(&self.name(list), rows) || rows.len() > 2 && map::is_text_grid(rows)
        };
        self.is_list(list.items()) || !values.is_empty() && self.is_list(list) && lists.all(is_grid)
    }

    /// Whether it is drawn once for the whole input, and not item by item.
    pub fn is_shared(self, quantity: Quantity) -> bool {
        quantity.place().depth == 0
            || quantity.is_length() && self.is_table(quantity.place().parent())
    }

    /// The length or the number that is drawn for a place.
    pub fn quantity_at(self, place: Place) -> Option<Quantity> {
        match self.shape(place) {
            Shape::List(_) | Shape::Text => Some(Quantity::Length(place)),
            Shape::Int(_) | Shape::F32 | Shape::F64 => Some(Quantity::Value(place)),
            _ => None,
        }
    }

    /// The innermost items.
    pub fn leaves(self, place: Place) -> Place {
        if self.is_list(place) { self.leaves(place.items()) } else { place }
    }

    /// All that the examples have at a place.
    pub fn values(self, place: Place) -> Vec<Value> {
        if place.depth == 0 {
            return self.examples.iter().map(|example| example[place.parameter].clone()).collect();
        }
        self.values(place.parent()).iter().filter_map(Value::as_list).flatten().cloned().collect()
    }

    pub fn numbers(self, quantity: Quantity) -> Vec<i128> {
        let number = |value: &Value| match value {
            Value::List(items) => Some(items.len() as i128),
            Value::Text(text) => Some(text.chars().count() as i128),
            _ => value.as_int().or(value.as_float().map(|it| it as i128)),
        };
        order::distinct(self.values(quantity.place()).iter().filter_map(number))
    }

    /// Whether the facts make sense for these types, and no example contradicts them. A reading
    /// that excludes an example is wrong.
    pub fn allows(self, facts: &[Fact]) -> bool {
        let each = self.examples.chunks(1).map(|examples| Self { examples, ..self });
        facts.iter().all(|fact| self.fits_the_types(fact) && each.clone().all(|it| it.holds(fact)))
    }

    fn fits_the_types(self, fact: &Fact) -> bool {
        let quantities = fact.quantities();
        match *fact {
            Fact::AtMost(..) => quantities.iter().all(|&it| {
                // A float can only be compared with a number.
                let is_whole = it.is_length() || self.is_integer(it.place());
                self.quantity_at(it.place()) == Some(it) && (is_whole || quantities.len() == 1)
            }),
            Fact::Alphabet(place, _) => self.has_letters(place),
            Fact::OneOf(place, _) => !self.is_list(place),
            Fact::Distinct(list) => self.is_list(list) && self.is_integer(list.items()),
        }
    }

    /// For evidence of one example.
    fn holds(self, fact: &Fact) -> bool {
        let numbers = |term: &Term| -> Vec<i128> {
            let plain = term.quantity.map_or([0].into(), |it| self.numbers(it));
            plain.iter().map(|it| it.saturating_add(term.offset)).collect()
        };
        match fact {
            Fact::AtMost(less, more) => {
                numbers(less).last().zip(numbers(more).first()).is_none_or(|(a, b)| a <= b)
            }
            Fact::Alphabet(place, letters) => {
                self.text(*place).chars().all(|it| letters.contains(it))
            }
            Fact::OneOf(place, options) => {
                self.values(*place).iter().all(|it| options.contains(it))
            }
            Fact::Distinct(list) => {
                let items = self.values(list.items());
                order::distinct(items.iter().map(Value::to_string)).len() == items.len()
            }
        }
    }

    /// All the strings at a place, run together.
    pub fn text(self, place: Place) -> String {
        self.values(place).iter().filter_map(Value::as_text).collect()
    }
}
