//! Hashes that stand for a value too long to write into `cases.toml`.
//!
//! Users store them, so none of this arithmetic may change. They depend on the value alone, and
//! not on which of Rust's types holds it.

use super::encoded::Encoded;
use super::shape::Shape;
use crate::driver::random::Dice;
use crate::driver::wire::{self, Decode};

const EMPTY_LIST: u64 = 1;
const EMPTY_TEXT: u64 = 2;

type AsInteger<'a> = &'a dyn Fn(f64) -> Option<i128>;

/// It has both, so that `any_order` can be set after it was written.
#[derive(Clone, Copy, PartialEq)]
pub struct AnswerHash {
    pub in_order: u64,
    pub in_any_order: u64,
}

impl AnswerHash {
    /// No hash is stored for an answer with floats. So a float here can only be right as an
    /// integer, and counts as the one that `as_integer` gives.
    pub fn of(answer: Encoded, as_integer: AsInteger) -> Self {
        let of = |value: Encoded| of_next(&mut &*value.bytes, value.shape, as_integer);
        if !answer.is_list() {
            let whole = of(answer);
            return Self { in_order: whole, in_any_order: whole };
        }

        let mut hash = Self { in_order: EMPTY_LIST, in_any_order: 0 };
        for item in answer.items().map(of) {
            hash.in_order = mix(hash.in_order, item);
            hash.in_any_order = hash.in_any_order.wrapping_add(item);
        }
        hash
    }

    /// For the answers to many inputs. Each answer may be in any order, but they keep their own.
    pub fn of_many(answers: &[Self]) -> Self {
        Self {
            in_order: of_many(answers.iter().map(|it| it.in_order)),
            in_any_order: of_many(answers.iter().map(|it| it.in_any_order)),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (in_order, in_any_order) = text.split_once('-')?;
        Some(Self { in_order: parse(in_order)?, in_any_order: parse(in_any_order)? })
    }

    pub fn spell(self) -> String {
        format!("{}-{}", spell(self.in_order), spell(self.in_any_order))
    }
}

pub fn of(value: Encoded) -> u64 {
    of_next(&mut &*value.bytes, value.shape, &|_| None)
}

/// Reads one value off the front of `input`, in a single pass.
fn of_next(input: &mut &[u8], shape: &Shape, as_integer: AsInteger) -> u64 {
    match shape {
        Shape::Int(_) => of_integer(i128::decode(input)),
        Shape::Bool => mix(4, bool::decode(input).into()),
        Shape::Char => mix(EMPTY_TEXT, char::decode(input).into()),
        Shape::Text => of_text(&String::decode(input)),
        Shape::F32 | Shape::F64 => {
            let bytes = input.split_off(..8).unwrap_or_default();
            if let Some(number) = as_integer(f64::decode(&mut &*bytes)) {
                return of_integer(number);
            }
            mix(3, Encoded::new(bytes, shape).value().as_float().unwrap_or_default().to_bits())
        }
        Shape::List(_) | Shape::Array(..) | Shape::Tuple(_) => {
            let length = shape.length().unwrap_or_else(|| wire::decode_length(input));
            if shape.is_letters() {
                return (0..length).map(|_| char::decode(input).into()).fold(EMPTY_TEXT, mix);
            }
            shape
                .items()
                .take(length)
                .map(|item| of_next(input, item, as_integer))
                .fold(EMPTY_LIST, mix)
        }
    }
}

fn of_integer(number: i128) -> u64 {
    mix(mix(5, number as u64), (number >> 64) as u64)
}

/// One hash for many values, in their order.
pub fn of_many(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(EMPTY_LIST, mix)
}

pub fn of_text(text: &str) -> u64 {
    text.chars().map(u64::from).fold(EMPTY_TEXT, mix)
}

pub fn parse(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16)
}

pub fn spell(hash: u64) -> String {
    format!("{hash:016x}")
}

fn mix(hash: u64, word: u64) -> u64 {
    Dice(hash.rotate_left(23) ^ word).roll()
}
