//! Chooses a group's seeded cases at full size, with their answers and a time limit.

use std::collections::HashSet;
use std::time::Duration;

use super::earlier::Earlier;
use super::styles;
use crate::base::error::Result;
use crate::base::message::message;
use crate::base::{parallel, text};
use crate::driver::random::Plan;
use crate::grade::generator;
use crate::problem::{Group, Limits, TIME_LIMIT};
use crate::tools::stress::append::{self, Pairs, number};
use crate::tools::stress::reference::{Expected, Reference, was_outgrown};
use crate::tools::stress::setup::Setup;
use crate::tools::stress::trust;
use crate::types::encoded::Encoded;
use crate::types::hash;
use crate::types::value::Value;

const COUNT: usize = 5;
const MOST_SEEDS: usize = 24;
const MOST_TIME_OUTS: usize = 2;
/// A longer result is kept as a hash, where a hash can stand for it.
const SHORT_RESULT: usize = 80;
const LONGEST_RESULT: usize = 100_000;
/// Few steps, so that equal fills write equal limits.
const LIMITS_MS: [u128; 9] = [400, 500, 700, 1000, 1500, 2000, 3000, 5000, 7000];

#[derive(Default)]
pub struct Chosen {
    pub cases: Vec<Pairs>,
    pub time_outs: usize,
    pub skipped: usize,
    /// Cases whose answer is too long to write, and that a hash cannot stand for.
    pub without_result: usize,
}

struct Seeded {
    seed: u64,
    input_hash: u64,
    input: Vec<u8>,
}

struct Solved {
    case: Seeded,
    answer: Vec<u8>,
    /// What the reference's work would take in Rust.
    time: Duration,
}

enum Attempt {
    Answered(Vec<u8>, Duration),
    TimedOut,
    Skipped,
}

pub fn choose(
    setup: &Setup,
    reference: &Reference,
    earlier: &Earlier,
    group: Group,
    first_seed: u64,
) -> Result<Chosen> {
    let mut chosen = Chosen::default();
    let solved = solve(setup, reference, group, first_seed, &mut chosen)?;
    let answered: Vec<_> =
        solved.iter().map(|it| (it.case.input.clone(), it.answer.clone())).collect();
    trust::cross_check(setup, reference, &answered)?;

    // One limit for all, since a sound solution may be slow on other shapes than the reference.
    let measured = solved.iter().map(time_limit).max().unwrap_or_default();
    let settings = &setup.problem.fill.full_size[group as usize];
    let limit = settings.time_limit.unwrap_or(measured.min(setup.problem.limits.time));

    for Solved { case, answer, .. } in &solved {
        let mut pairs = vec![number("seed", case.seed)];
        pairs.extend(settings.growth.map(|growth| number("growth", growth)));
        if group != Group::Accuracy {
            pairs.push(number(TIME_LIMIT, limit.as_millis() as u64));
        }
        pairs.push(append::text("input_hash", hash::spell(case.input_hash)));
        match result(setup, answer) {
            Some(result) => pairs.push(result),
            None => chosen.without_result += 1,
        }
        chosen.cases.push(pairs);
    }
    if chosen.time_outs > 0 {
        keep_earlier(setup, earlier, group, &mut chosen);
    }
    Ok(chosen)
}

/// In place of those that the reference was too slow for.
fn keep_earlier(setup: &Setup, earlier: &Earlier, group: Group, chosen: &mut Chosen) {
    let fill = &setup.problem.fill;
    let settings = &fill.full_size[group as usize];

    for (case, pairs) in &earlier.cases {
        let Some(seeded) = case.input.seeded().filter(|it| it.count.is_none()) else { continue };
        let is_listed =
            fill.seeds(group).contains(&seeded.seed) && seeded.growth == settings.growth;
        let is_wanted = is_listed || fill.finds_seeds_for(group) && case.group == group;
        if !is_wanted || chosen.cases.iter().any(|it| it[0] == pairs[0]) {
            continue;
        }

        let mut pairs = pairs.clone();
        if group != Group::Accuracy {
            let limit = settings.time_limit.unwrap_or(case.limits.time);
            pairs.insert(1, number(TIME_LIMIT, limit.as_millis() as u64));
        }
        chosen.cases.push(pairs);
        chosen.time_outs = chosen.time_outs.saturating_sub(1);
    }
}

/// Of the seeds that it finds, only one may have an answer that needs no work, unless all do.
fn solve(
    setup: &Setup,
    reference: &Reference,
    group: Group,
    first_seed: u64,
    chosen: &mut Chosen,
) -> Result<Vec<Solved>> {
    let fill = &setup.problem.fill;
    let finds_seeds = fill.finds_seeds_for(group);
    let (seeds, count) = if finds_seeds {
        (styles::seeds(setup, first_seed)?, COUNT)
    } else {
        (fill.seeds(group).to_vec(), fill.seeds(group).len())
    };
    let growth = fill.full_size[group as usize].growth.unwrap_or(u64::MAX);
    let mut seeds = seeds.into_iter().take(MOST_SEEDS);
    let mut hashes = HashSet::new();
    let (mut solved, mut spare): (Vec<Solved>, Vec<Solved>) = Default::default();

    while solved.len() < count && chosen.time_outs < MOST_TIME_OUTS {
        let at_once = parallel::cores().min(count - solved.len());
        let batch: Vec<u64> = seeds.by_ref().take(at_once).collect();
        if batch.is_empty() {
            break;
        }

        setup.console.progress(message!(
            "Making the cases at full size: {made} of {count} done",
            "가장 큰 케이스 만드는 중: {count}개 중 {made}개 완료",
            made = solved.len(),
            count
        ));
        let cases = parallel::map(&batch, at_once, |&seed| make_input(setup, seed, growth));
        let mut cases: Vec<Seeded> = cases.into_iter().collect::<Result<_>>()?;
        cases.retain(|it| hashes.insert(it.input_hash));

        let attempts = parallel::map(&cases, at_once, |it| attempt(setup, reference, &it.input));
        for (case, attempt) in cases.into_iter().zip(attempts) {
            match attempt? {
                Attempt::Answered(answer, time) => {
                    let is_spare = finds_seeds
                        && is_trivial(setup, &answer)
                        && solved.iter().any(|it| is_trivial(setup, &it.answer));
                    if is_spare { &mut spare } else { &mut solved }.push(Solved {
                        case,
                        answer,
                        time,
                    });
                }
                Attempt::TimedOut => chosen.time_outs += 1,
                Attempt::Skipped => chosen.skipped += 1,
            }
        }
    }

    solved.extend(spare.into_iter().take(count - solved.len()));
    Ok(solved)
}

fn make_input(setup: &Setup, seed: u64, growth: u64) -> Result<Seeded> {
    let plan = Plan { growth, ..Plan::at_full_size(seed) };
    let made = generator::make(setup.generator, &plan, setup.cancelled)?;
    let input_hash = setup.generator.hash(&made);
    Ok(Seeded { seed, input_hash, input: setup.generator.input(made)? })
}

fn attempt(setup: &Setup, reference: &Reference, input: &[u8]) -> Result<Attempt> {
    let outcome = setup.run(reference, input, Limits::HELPER)?;
    if was_outgrown(&outcome) {
        return Ok(Attempt::TimedOut);
    }
    let time = outcome.time.unwrap_or_default();
    Ok(match setup.expected(reference, input, outcome)? {
        Expected::Answer(answer) => {
            Attempt::Answered(answer, reference.solution.time_in_rust(time))
        }
        _ => Attempt::Skipped,
    })
}

/// Such an answer usually means that the search ended at its first step.
fn is_trivial(setup: &Setup, answer: &[u8]) -> bool {
    let (spelt, _) = text::head(Encoded::new(answer, &setup.solution.signature.returns.shape), 8);
    ["-1", "0", "false", "\"\"", "[]", "[-1]", "[0]"].contains(&&*spelt)
}

/// A sound solution may use an ordered map where the reference has an array, clone its input, and
/// run on a slower machine.
fn time_limit(solved: &Solved) -> Duration {
    let bytes = solved.case.input.len() + solved.answer.len();
    let needed = 300 + 5 * solved.time.as_millis() + bytes as u128 / 4000;
    let step = LIMITS_MS.into_iter().find(|&step| step >= needed);
    step.map_or(Limits::default().time, |step| Duration::from_millis(step as u64))
}

/// Nothing for an answer that is too long to write, and that a hash cannot check.
fn result(setup: &Setup, answer: &[u8]) -> Option<(String, Value)> {
    let signature = &setup.solution.signature;
    let answer = Encoded::new(answer, &signature.returns.shape);
    let is_hashable = !answer.shape.has_floats() && setup.checker.is_none();

    let (_, is_long) = text::head(answer, if is_hashable { SHORT_RESULT } else { LONGEST_RESULT });
    match (is_long, is_hashable) {
        (false, _) => Some((signature.result_key().into(), answer.value())),
        (true, true) => {
            Some(append::text("result_hash", setup.problem.comparison.hash(answer).spell()))
        }
        (true, false) => None,
    }
}
