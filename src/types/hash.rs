//! Hashes that stand for a value too long to write into `cases.toml`.
//!
//! Users store them, so none of this arithmetic may change. They depend on the value alone, and
//! not on which of Rust's types holds it.

use super::encoded::Encoded;
use super::value::Value;
use crate::driver::random::Dice;

const EMPTY_LIST: u64 = 1;

/// It has both, so that `any_order` can be set after it was written.
#[derive(Clone, Copy, PartialEq)]
pub struct AnswerHash {
    pub in_order: u64,
    pub in_any_order: u64,
}

impl AnswerHash {
    pub fn of(answer: Encoded) -> Self {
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

    pub fn parse(text: &str) -> Option<Self> {
        let (in_order, in_any_order) = text.split_once('-')?;
        Some(Self { in_order: parse(in_order)?, in_any_order: parse(in_any_order)? })
    }

    pub fn spell(self) -> String {
        format!("{}-{}", spell(self.in_order), spell(self.in_any_order))
    }
}

pub fn of(value: Encoded) -> u64 {
    if value.is_list() {
        return value.items().map(of).fold(EMPTY_LIST, mix);
    }
    match value.value() {
        Value::Text(text) => of_text(&text),
        Value::Float(number) => mix(3, number.to_bits()),
        Value::Bool(truth) => mix(4, truth.into()),
        other => {
            let number = other.as_int().unwrap_or_default();
            mix(mix(5, number as u64), (number >> 64) as u64)
        }
    }
}

pub fn of_text(text: &str) -> u64 {
    text.chars().map(u64::from).fold(2, mix)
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
