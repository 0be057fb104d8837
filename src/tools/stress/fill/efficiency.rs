//! Chooses the seeded cases at full size, with their answers and a time limit.

use std::collections::HashSet;
use std::time::Duration;

use super::shapes;
use crate::base::error::Result;
use crate::base::message::message;
use crate::base::{parallel, text};
use crate::grade::generator;
use crate::problem::{Limits, TIME_LIMIT};
use crate::tools::stress::append::Pairs;
use crate::tools::stress::reference::{Expected, Reference, was_outgrown};
use crate::tools::stress::setup::Setup;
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

struct Seeded {
    seed: u64,
    input_hash: u64,
    input: Vec<u8>,
}

enum Attempt {
    Made { pairs: Pairs, time_limit_ms: u128 },
    TimedOut,
    Skipped,
}

pub fn choose(setup: &Setup, reference: &Reference, first_seed: u64) -> Result<Chosen> {
    let mut chosen = Chosen::default();
    let mut limit = 0;
    let mut hashes = HashSet::new();
    let mut seeds = shapes::seeds(setup, first_seed)?.into_iter().take(MOST_SEEDS);

    while chosen.cases.len() < COUNT && chosen.time_outs < MOST_TIME_OUTS {
        // One for each core, so that no call's time includes a wait for one.
        let at_once = parallel::cores().min(COUNT - chosen.cases.len());
        let batch: Vec<u64> = seeds.by_ref().take(at_once).collect();
        if batch.is_empty() {
            break;
        }

        setup.console.progress(message!(
            "Making the efficiency cases: {made} of {count} done",
            "효율성 테스트 만드는 중: {count}개 중 {made}개 완료",
            made = chosen.cases.len(),
            count = COUNT
        ));
        let inputs = parallel::map(&batch, at_once, |&seed| make_input(setup, seed));
        let mut inputs: Vec<Seeded> = inputs.into_iter().collect::<Result<_>>()?;
        inputs.retain(|it| hashes.insert(it.input_hash));

        for attempt in parallel::map(&inputs, at_once, |it| attempt(setup, reference, it)) {
            match attempt? {
                Attempt::Made { pairs, time_limit_ms } => {
                    chosen.cases.push(pairs);
                    limit = limit.max(time_limit_ms);
                }
                Attempt::TimedOut => chosen.time_outs += 1,
                Attempt::Skipped => chosen.skipped += 1,
            }
        }
    }

    // One limit for all, since a sound solution may be slow on other shapes than the reference.
    let limit = limit.min(setup.problem.limits.time.as_millis());
    for pairs in &mut chosen.cases {
        pairs.insert(1, (TIME_LIMIT.into(), Value::int(limit as i128)));
    }
    Ok(chosen)
}

fn make_input(setup: &Setup, seed: u64) -> Result<Seeded> {
    let made = generator::largest(&setup.generator, seed, &|| false)?;
    let input_hash = setup.generator.hash(&made);
    Ok(Seeded { seed, input_hash, input: setup.generator.input(made)? })
}

fn attempt(setup: &Setup, reference: &Reference, seeded: &Seeded) -> Result<Attempt> {
    let outcome = reference.run(&seeded.input, Limits::HELPER)?;
    if was_outgrown(&outcome) {
        return Ok(Attempt::TimedOut);
    }
    let time = outcome.time.unwrap_or_default();
    let Expected::Answer(answer) = reference.expected(setup, &seeded.input, outcome)? else {
        return Ok(Attempt::Skipped);
    };

    let mut pairs = vec![
        ("seed".into(), Value::int(seeded.seed.into())),
        text("input_hash", hash::spell(seeded.input_hash)),
    ];
    pairs.extend(result(setup, &answer));
    let time_limit_ms = time_limit_ms(time, seeded.input.len() + answer.len());
    Ok(Attempt::Made { pairs, time_limit_ms })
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
