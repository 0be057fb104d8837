//! Whether an answer is right, and where it first is not.

use super::encoded::Encoded;
use super::hash::AnswerHash;
use super::pairing::{self, Unpaired};
use super::shape::Shape;
use super::value::Value;
use crate::base::text::brief;
use crate::driver::wire;

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// For floats: absolute up to 1, relative beyond.
    pub tolerance: f64,
    /// Whether the items of the answer's top level may come in any order.
    pub any_order: bool,
    /// For printed text: spaces at the ends of lines, and empty lines at its end.
    pub ignores_line_ends: bool,
    /// Whether the user wrote the cases, and so may have forgotten `any_order`.
    pub doubts_the_order: bool,
}

impl Default for Comparison {
    fn default() -> Self {
        Self { tolerance: 1e-6, any_order: false, ignores_line_ends: false, doubts_the_order: true }
    }
}

pub struct Difference {
    /// The indices that lead to it, outermost first.
    pub path: Vec<usize>,
    pub detail: Detail,
    /// Whether `any_order` would make it none.
    pub is_only_of_order: bool,
}

impl Difference {
    pub fn here(detail: Detail) -> Option<Self> {
        Some(Self { path: Vec::new(), detail, is_only_of_order: false })
    }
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
    /// By the problem's checker, in its words.
    Rejected(String),
}

impl Comparison {
    pub fn of_bytes(self, expected: &[u8], actual: &[u8], shape: &Shape) -> Option<Difference> {
        let [expected, actual] = [expected, actual].map(|bytes| Encoded::new(bytes, shape));
        let difference = self.ordered(expected, actual)?;
        if !matches!(shape, Shape::List(_) | Shape::Array(..)) {
            return Some(difference);
        }
        if self.any_order {
            return Difference::here(self.unordered(expected, actual)?);
        }

        // It is only a hint, so it is not worth a search among floats.
        let could_be = !shape.has_floats() && expected.bytes.len() == actual.bytes.len();
        Some(Difference {
            is_only_of_order: self.doubts_the_order
                && could_be
                && self.unordered(expected, actual).is_none(),
            ..difference
        })
    }

    pub fn hash(self, answer: Encoded) -> AnswerHash {
        let as_integer =
            &|float: f64| self.is_close(float.round(), float).then_some(float.round() as i128);
        match answer.shape {
            Shape::Text if self.ignores_line_ends => {
                let text = without_line_ends(answer.value().as_text().unwrap_or_default());
                AnswerHash::of(Encoded::new(&wire::bytes_of(&text), answer.shape), as_integer)
            }
            _ => AnswerHash::of(answer, as_integer),
        }
    }

    pub fn hash_all<'a>(
        self,
        answers: impl Iterator<Item = &'a Vec<u8>>,
        shape: &Shape,
    ) -> AnswerHash {
        let hashes: Vec<_> = answers.map(|bytes| self.hash(Encoded::new(bytes, shape))).collect();
        AnswerHash::of_many(&hashes)
    }

    pub fn of_hashes(self, expected: AnswerHash, actual: AnswerHash) -> Option<Difference> {
        let is_only_of_order = expected.in_any_order == actual.in_any_order;
        if expected == actual || is_only_of_order && self.any_order {
            return None;
        }
        let is_only_of_order = is_only_of_order && self.doubts_the_order;
        Some(Difference { is_only_of_order, ..Difference::here(Detail::Hash)? })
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
            (Value::Text(wanted), Value::Text(given)) if self.ignores_line_ends => {
                in_text(&without_line_ends(&wanted), &without_line_ends(&given))
            }
            (Value::Text(wanted), Value::Text(given)) if *expected.shape != Shape::Char => {
                in_text(&wanted, &given)
            }
            (Value::Float(wanted), Value::Float(given)) if self.is_close(wanted, given) => None,
            _ => {
                Difference::here(Detail::Item { expected: brief(expected), actual: brief(actual) })
            }
        }
    }

    fn is_close(self, expected: f64, actual: f64) -> bool {
        let allowed = self.tolerance * expected.abs().max(1.0);
        expected == actual || expected.is_finite() && (expected - actual).abs() <= allowed
    }

    /// Sorts by bytes, which puts equal items together, and close floats too.
    fn unordered(self, expected: Encoded, actual: Encoded) -> Option<Detail> {
        let [expected, actual] = [expected, actual].map(|list| list.items().collect::<Vec<_>>());
        let is_same = |wanted, given| self.ordered(wanted, given).is_none();
        Some(match pairing::unpaired(expected, actual, self.tolerance, &is_same)? {
            Unpaired::Expected(item) => Detail::Missing(brief(item)),
            Unpaired::Actual(item) => Detail::Extra(brief(item)),
        })
    }
}

fn without_line_ends(text: &str) -> String {
    let lines: Vec<&str> =
        text.lines().map(|line| line.trim_end_matches([' ', '\t', '\r'])).collect();
    lines.join("\n").trim_end_matches('\n').into()
}

fn in_length(expected: usize, actual: usize) -> Option<Difference> {
    Difference::here(Detail::Length { expected, actual }).filter(|_| expected != actual)
}

fn in_text(expected: &str, actual: &str) -> Option<Difference> {
    let unequal = expected.chars().zip(actual.chars()).enumerate().find(|(_, (a, b))| a != b);
    let Some((index, (wanted, given))) = unequal else {
        return in_length(expected.chars().count(), actual.chars().count());
    };
    let detail = Detail::Item { expected: format!("{wanted:?}"), actual: format!("{given:?}") };
    Some(Difference { path: vec![index], ..Difference::here(detail)? })
}
