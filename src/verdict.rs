//! Whether an answer is right, and where it first is not.

use std::cmp::Ordering;

use crate::codec;
use crate::shape::Shape;
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    Invalid,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    /// For floats: absolute up to 1, relative beyond.
    pub tolerance: f64,
    /// Whether the items of the answer's top level may come in any order.
    pub any_order: bool,
}

impl Default for Comparison {
    fn default() -> Self {
        Self { tolerance: 1e-6, any_order: false }
    }
}

pub struct Difference {
    /// The indices that lead to it, outermost first.
    pub path: Vec<usize>,
    pub detail: Detail,
}

pub enum Detail {
    Item {
        expected: Value,
        actual: Value,
    },
    Length {
        expected: usize,
        actual: usize,
    },
    /// In any order: an expected item that the answer has too few of.
    Missing(Value),
    /// In any order: an item that the answer has too many of.
    Extra(Value),
}

impl Comparison {
    pub fn of_bytes(self, expected: &[u8], actual: &[u8], shape: &Shape) -> Option<Difference> {
        // NaN has the same bytes as itself, and never passes.
        if expected == actual && !shape.has_floats() {
            return None;
        }
        let is_list = matches!(shape, Shape::List(_) | Shape::Array(..));
        match (codec::decode(expected, shape), codec::decode(actual, shape)) {
            (Value::List(expected), Value::List(actual)) if self.any_order && is_list => {
                self.unordered(expected, actual)
            }
            (Value::Text(expected), Value::Text(actual)) if self.any_order && is_list => {
                self.unordered(Value::letters(&expected), Value::letters(&actual))
            }
            (expected, actual) => self.ordered(&expected, &actual),
        }
    }

    fn ordered(self, expected: &Value, actual: &Value) -> Option<Difference> {
        let here = |detail| Some(Difference { path: Vec::new(), detail });
        let lengths = |expected, actual| {
            if expected == actual { None } else { here(Detail::Length { expected, actual }) }
        };
        match (expected, actual) {
            (Value::List(expected), Value::List(actual)) => {
                let inside = expected.iter().zip(actual).enumerate().find_map(|(index, pair)| {
                    let inner = self.ordered(pair.0, pair.1)?;
                    Some(Difference { path: [vec![index], inner.path].concat(), ..inner })
                });
                inside.or_else(|| lengths(expected.len(), actual.len()))
            }
            (Value::Text(expected), Value::Text(actual)) => {
                match expected.chars().zip(actual.chars()).enumerate().find(|(_, (a, b))| a != b) {
                    Some((index, letters)) => {
                        let [expected, actual] =
                            <[char; 2]>::from(letters).map(|it| Value::Text(it.to_string().into()));
                        Some(Difference {
                            path: vec![index],
                            detail: Detail::Item { expected, actual },
                        })
                    }
                    None => lengths(expected.chars().count(), actual.chars().count()),
                }
            }
            (&Value::Float(expected), &Value::Float(actual)) if self.is_close(expected, actual) => {
                None
            }
            _ if expected == actual => None,
            _ => here(Detail::Item { expected: expected.clone(), actual: actual.clone() }),
        }
    }

    fn is_close(self, expected: f64, actual: f64) -> bool {
        expected.is_finite()
            && (expected - actual).abs() <= self.tolerance * expected.abs().max(1.0)
    }

    fn unordered(self, mut expected: Vec<Value>, mut actual: Vec<Value>) -> Option<Difference> {
        expected.sort_unstable_by(order);
        actual.sort_unstable_by(order);
        let matches = |expected: &Value, actual: &Value| self.ordered(expected, actual).is_none();
        let (mut missing, mut extra) = (Vec::new(), Vec::new());
        while let (Some(wanted), Some(given)) = (expected.last(), actual.last()) {
            if matches(wanted, given) {
                expected.pop();
                actual.pop();
            } else if order(wanted, given).is_gt() {
                missing.extend(expected.pop());
            } else {
                extra.extend(actual.pop());
            }
        }
        // Rows whose floats are close but unequal can sort differently, so the rest get a search.
        actual.append(&mut extra);
        let found = |detail| Some(Difference { path: Vec::new(), detail });
        for wanted in expected.into_iter().chain(missing) {
            match actual.iter().rposition(|given| matches(&wanted, given)) {
                Some(partner) => actual.swap_remove(partner),
                None => return found(Detail::Missing(wanted)),
            };
        }
        found(Detail::Extra(actual.pop()?))
    }
}

/// A total order on the values of one shape.
fn order(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::List(a), Value::List(b)) => {
            let first_unequal = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|it| it.is_ne());
            first_unequal.unwrap_or(a.len().cmp(&b.len()))
        }
        (Value::Float(a), Value::Float(b)) => a.total_cmp(b),
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        _ => (a.as_int(), a.as_text()).cmp(&(b.as_int(), b.as_text())),
    }
}
