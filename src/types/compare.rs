//! Whether an answer is right, and where it first is not.

use crate::base::text::brief;
use crate::types::encoded::Encoded;
use crate::types::hash::AnswerHash;
use crate::types::shape::Shape;
use crate::types::value::Value;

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

/// Its values are cut short, ready to be shown.
pub enum Detail {
    Item {
        expected: String,
        actual: String,
    },
    Length {
        expected: usize,
        actual: usize,
    },
    /// In any order: an expected item that the answer has too few of.
    Missing(String),
    /// In any order: an item that the answer has too many of.
    Extra(String),
    /// The case has only a hash of its answer, so nothing more is known.
    Hash,
}

impl Comparison {
    pub fn of_bytes(self, expected: &[u8], actual: &[u8], shape: &Shape) -> Option<Difference> {
        let [expected, actual] = [expected, actual].map(|bytes| Encoded::new(bytes, shape));
        match (self.ordered(expected, actual), shape) {
            (Some(_), Shape::List(item) | Shape::Array(item, _)) if self.any_order => {
                here(self.unordered(expected, actual, item)?)
            }
            (difference, _) => difference,
        }
    }

    pub fn of_hash(self, expected: AnswerHash, actual: Encoded) -> Option<Difference> {
        let actual = AnswerHash::of(actual);
        let is_same = match self.any_order {
            true => expected.in_any_order == actual.in_any_order,
            false => expected.in_order == actual.in_order,
        };
        here(Detail::Hash).filter(|_| !is_same)
    }

    fn ordered(self, expected: Encoded, actual: Encoded) -> Option<Difference> {
        // NaN has the same bytes as itself, and never passes.
        if expected.bytes == actual.bytes && !expected.shape.has_floats() {
            return None;
        }
        if expected.is_list() {
            let inside =
                expected.items().zip(actual.items()).enumerate().find_map(|(index, pair)| {
                    let inner = self.ordered(pair.0, pair.1)?;
                    Some(Difference { path: [vec![index], inner.path].concat(), ..inner })
                });
            return inside.or_else(|| in_length(expected.length(), actual.length()));
        }
        match (expected.value(), actual.value()) {
            (Value::Text(wanted), Value::Text(given)) if *expected.shape != Shape::Char => {
                in_text(&wanted, &given)
            }
            (Value::Float(wanted), Value::Float(given)) if self.is_close(wanted, given) => None,
            _ => here(Detail::Item { expected: brief(expected), actual: brief(actual) }),
        }
    }

    fn is_close(self, expected: f64, actual: f64) -> bool {
        let allowed = self.tolerance * expected.abs().max(1.0);
        expected == actual || expected.is_finite() && (expected - actual).abs() <= allowed
    }

    /// Sorts by bytes, which puts equal items together, and close floats too.
    fn unordered(self, expected: Encoded, actual: Encoded, item: &Shape) -> Option<Detail> {
        let [mut expected, mut actual] =
            [expected, actual].map(|list| list.items().map(|item| item.bytes).collect::<Vec<_>>());
        expected.sort_unstable();
        actual.sort_unstable();
        let read = |bytes| Encoded::new(bytes, item);
        let matches = |wanted, given| self.ordered(read(wanted), read(given)).is_none();
        let (mut missing, mut extra) = (Vec::new(), Vec::new());
        while let (Some(&wanted), Some(&given)) = (expected.last(), actual.last()) {
            if matches(wanted, given) {
                expected.pop();
                actual.pop();
            } else if wanted > given {
                missing.extend(expected.pop());
            } else {
                extra.extend(actual.pop());
            }
        }
        // Rows whose floats are close but unequal can sort differently, so the rest get a search.
        actual.append(&mut extra);
        for wanted in expected.into_iter().chain(missing) {
            match actual.iter().rposition(|given| matches(wanted, given)) {
                Some(partner) => actual.swap_remove(partner),
                None => return Some(Detail::Missing(brief(read(wanted)))),
            };
        }
        Some(Detail::Extra(brief(read(actual.pop()?))))
    }
}

fn here(detail: Detail) -> Option<Difference> {
    Some(Difference { path: Vec::new(), detail })
}

fn in_length(expected: usize, actual: usize) -> Option<Difference> {
    here(Detail::Length { expected, actual }).filter(|_| expected != actual)
}

fn in_text(expected: &str, actual: &str) -> Option<Difference> {
    let unequal = expected.chars().zip(actual.chars()).enumerate().find(|(_, (a, b))| a != b);
    let Some((index, (wanted, given))) = unequal else {
        return in_length(expected.chars().count(), actual.chars().count());
    };
    let detail = Detail::Item { expected: format!("{wanted:?}"), actual: format!("{given:?}") };
    Some(Difference { path: vec![index], detail })
}
