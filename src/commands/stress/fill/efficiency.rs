//! Chooses the seeded cases at full size, with their answers and a time limit.

use std::collections::HashSet;
use std::time::Duration;

use super::shapes;
use crate::base::error::Result;
use crate::base::message::message;
use crate::base::text;
use crate::commands::stress::append::Pairs;
use crate::commands::stress::reference::{Expected, Reference, was_outgrown};
use crate::commands::stress::setup::Setup;
use crate::grade::generator;
use crate::problem::{Limits, TIME_LIMIT};
use crate::types::encoded::Encoded;
use crate::types::hash;
use crate::types::value::Value;

const COUNT: usize = 5;
const MOST_SEEDS: usize = 16;
const MOST_TIME_OUTS: usize = 2;
/// A longer result is kept as a hash, where a hash can stand for it.
const SHORT_RESULT: usize = 80;
const LONGEST_RESULT: usize = 100_000;

#[derive(Default)]
pub struct Chosen {
    pub cases: Vec<Pairs>,
    pub time_outs: usize,
    pub skipped: usize,
}

pub fn choose(setup: &Setup, reference: &Reference, first_seed: u64) -> Result<Chosen> {
    let mut chosen = Chosen::default();
    let mut hashes = HashSet::new();
    let mut limit = 0;

    for seed in shapes::seeds(setup, first_seed)?.into_iter().take(MOST_SEEDS) {
        let made = generator::largest(&setup.generator, seed, &|| false)?;
        let input_hash = setup.generator.hash(&made);
        if !hashes.insert(input_hash) {
            continue;
        }

        let number = chosen.cases.len() + 1;
        setup.console.progress(message!(
            "Making efficiency case {number}",
            "효율성 테스트 {number} 만드는 중",
            number
        ));
        let input = setup.generator.input(made)?;
        let outcome = reference.run(&input, Limits::HELPER)?;
        let time = outcome.time.unwrap_or_default();

        if was_outgrown(&outcome) {
            chosen.time_outs += 1;
        } else if let Expected::Answer(answer) = reference.expected(setup, &input, outcome)? {
            limit = limit.max(time_limit_ms(time, input.len() + answer.len()));
            let mut pairs = vec![
                ("seed".into(), Value::int(seed.into())),
                text("input_hash", hash::spell(input_hash)),
            ];
            pairs.extend(result(setup, &answer));
            chosen.cases.push(pairs);
        } else {
            chosen.skipped += 1;
        }
        if chosen.cases.len() == COUNT || chosen.time_outs == MOST_TIME_OUTS {
            break;
        }
    }

    // One limit for all, since a sound solution may be slow on other shapes than the reference.
    let limit = limit.min(setup.problem.limits.time.as_millis());
    for pairs in &mut chosen.cases {
        pairs.insert(1, (TIME_LIMIT.into(), Value::int(limit as i128)));
    }
    Ok(chosen)
}

/// Rust is rarely slower than the reference, but it may use an ordered map where that has an
/// array, and run on a slower machine.
fn time_limit_ms(reference_time: Duration, bytes: usize) -> u128 {
    (400 + 3 * reference_time.as_millis() + bytes as u128 / 4000).next_multiple_of(100)
}

/// Nothing for an answer that is too long to write, and that a hash cannot check.
fn result(setup: &Setup, answer: &[u8]) -> Option<(String, Value)> {
    let signature = &setup.solution.signature;
    let answer = Encoded::new(answer, &signature.returns.shape);
    let is_hashable = !answer.shape.has_floats() && setup.checker.is_none();

    let (_, is_long) = text::head(answer, if is_hashable { SHORT_RESULT } else { LONGEST_RESULT });
    match (is_long, is_hashable) {
        (false, _) => Some((signature.result_key().into(), answer.value())),
        (true, true) => Some(text("result_hash", setup.problem.comparison.hash(answer).spell())),
        (true, false) => None,
    }
}

fn text(key: &str, value: String) -> (String, Value) {
    (key.into(), Value::Text(value.into()))
}
