//! Makes the case of many inputs, with as many and as large as the reference can answer.

use std::time::{Duration, Instant};

use super::earlier::Earlier;
use crate::base::error::Result;
use crate::base::message::{Message, message};
use crate::grade::worker::Worker;
use crate::grade::{generator, series};
use crate::problem::Limits;
use crate::problem::many::{MOST_GROWTH, Many};
use crate::tools::stress::append::{Pairs, number, text};
use crate::tools::stress::reference::{Expected, Reference, as_fault, was_outgrown};
use crate::tools::stress::setup::Setup;
use crate::tools::stress::trust::{self, Answered};
use crate::types::hash;

/// Few steps, so that the machine's load seldom changes the choice.
const COUNTS: [usize; 6] = [2000, 1000, 500, 200, 100, 50];
const REFERENCE_BUDGET: Duration = Duration::from_secs(6);
/// Grading makes all the inputs each time, so together they should be short.
const BYTES_BUDGET: usize = 8 << 20;
const PILOT_COUNT: usize = 50;
const SLOW_CALL: Duration = Duration::from_millis(250);
/// For a count that `fill` names, or that the pilot misjudged.
const MOST_TIME: Duration = Duration::from_secs(120);
const MOST_ATTEMPTS: usize = 3;

pub enum Made {
    Case(Pairs, Vec<Answered>),
    /// The earlier one, which is more than today's reference can answer.
    Kept(Pairs),
    /// A hash cannot stand for the answers, however often it is tried.
    Impossible(Message),
    Failed(Message),
}

pub fn make(setup: &Setup, reference: &Reference, earlier: &Earlier, seed: u64) -> Result<Made> {
    if setup.checker.is_some() || setup.solution.signature.returns.shape.has_floats() {
        return Ok(Made::Impossible(message!(
            "There is no case of many inputs: a hash cannot stand for answers that have a tolerance or a checker. `judge stress` tries as many.",
            "허용 오차나 검사기가 있는 답은 해시로 나타낼 수 없어, 여러 입력을 담은 케이스는 쓰지 않았습니다. `judge stress`로 그만큼 확인할 수 있습니다."
        )));
    }

    setup
        .console
        .progress(message!("Making the case of many inputs", "여러 입력을 담은 케이스 만드는 중"));
    let mut many = affordable(setup, reference, seed)?;
    for _ in 0..MOST_ATTEMPTS {
        if let Some(pairs) = larger_than(many, setup, earlier) {
            return Ok(Made::Kept(pairs));
        }
        let (plans, made) = generator::many(setup.generator, seed, many, setup.cancelled)?;
        let input_hash = setup.generator.hash_all(&made);
        let answered = answer(setup, reference, made)?;

        // The first input with no answer may only have been too large.
        match plans.get(answered.len()).map(|plan| plan.growth) {
            Some(0) => break,
            Some(growth) => many.growth = below(growth),
            None => {
                trust::cross_check(setup, reference, &answered)?;
                return Ok(Made::Case(pairs(setup, seed, many, input_hash, &answered), answered));
            }
        }
    }
    if let Some(pairs) = larger_than(Many { count: 0, growth: 0 }, setup, earlier) {
        return Ok(Made::Kept(pairs));
    }
    Ok(Made::Failed(message!(
        "There is no case of many inputs: the reference gave no exact answer for some of them.",
        "기준 풀이가 정확한 답을 내지 못한 입력이 있어, 여러 입력을 담은 케이스는 쓰지 않았습니다."
    )))
}

/// An earlier case with more or larger inputs, unless `fill` now asks for something else.
fn larger_than(new: Many, setup: &Setup, earlier: &Earlier) -> Option<Pairs> {
    let settings = &setup.problem.fill;
    let is_wanted = |old: Many| {
        settings.count.is_none_or(|it| it == old.count)
            && settings.growth.is_none_or(|it| it >= old.growth)
    };
    let is_larger = |old: Many| old.count > new.count || old.growth > new.growth;
    let mut cases = earlier.cases.iter();
    let found =
        cases.find(|(case, _)| case.input.many().is_some_and(|it| is_wanted(it) && is_larger(it)));
    found.map(|(_, pairs)| pairs.clone())
}

/// Times the reference on a few inputs of every size, unless `fill` says what to make.
fn affordable(setup: &Setup, reference: &Reference, seed: u64) -> Result<Many> {
    let settings = &setup.problem.fill;
    let mut growth = settings.growth.unwrap_or(MOST_GROWTH);
    if let Some(count) = settings.count {
        return Ok(Many { count, growth });
    }

    loop {
        let pilot = Many { count: PILOT_COUNT, growth };
        let (plans, made) = generator::many(setup.generator, seed, pilot, setup.cancelled)?;
        let inputs = setup.generator.inputs(made)?;

        // At the least sizes, nothing is left to lower but the count.
        let time = if growth == 0 { Limits::HELPER.time } else { SLOW_CALL };
        let deadline = Instant::now() + REFERENCE_BUDGET;
        let mut worker = Worker::new(&reference.solution.program, setup.cancelled);
        worker.outlives_panics = true;
        let outcomes = worker.call_all(&inputs, Limits { time, ..Limits::HELPER }, Some(deadline));
        let outcomes = outcomes.map_err(as_fault)?;

        if growth > 0 && outcomes.last().is_some_and(was_outgrown) {
            growth = below(plans[outcomes.len() - 1].growth);
            continue;
        }

        // The last input is far larger than all but a few of the real ones, so it is left out.
        let usual = outcomes.len().min(PILOT_COUNT - 1);
        let mut time: Duration = outcomes[..usual].iter().filter_map(|it| it.time).sum();
        if reference.solution.has_changing_static() {
            time += Duration::from_millis(usual as u64);
        }
        let bytes: usize = inputs[..usual].iter().map(Vec::len).sum();
        let fits = |&count: &usize| {
            time * count as u32 <= REFERENCE_BUDGET * usual as u32
                && bytes * count <= BYTES_BUDGET * usual
        };
        let count = COUNTS.into_iter().find(fits).unwrap_or(PILOT_COUNT / 5);
        return Ok(Many { count, growth });
    }
}

fn below(growth: u64) -> u64 {
    growth.saturating_sub(1 + growth / 4)
}

/// The answers up to the first input that has none.
fn answer(setup: &Setup, reference: &Reference, made: Vec<Vec<u8>>) -> Result<Vec<Answered>> {
    let inputs = setup.generator.inputs(made)?;
    let outcomes = series::outcomes(
        &reference.solution,
        &inputs,
        Limits::HELPER,
        MOST_TIME,
        setup.cancelled,
        |_| false,
    );

    let mut answered = Vec::new();
    for (input, outcome) in inputs.into_iter().zip(outcomes.map_err(as_fault)?) {
        // A brute force that was written for small inputs may overflow on larger ones.
        let is_excused = was_outgrown(&outcome) || !reference.is_pasted && outcome.answer.is_err();
        if is_excused {
            break;
        }
        let Expected::Answer(answer) = setup.expected(reference, &input, outcome)? else { break };
        answered.push((input, answer));
    }
    Ok(answered)
}

fn pairs(setup: &Setup, seed: u64, many: Many, input_hash: u64, answered: &[Answered]) -> Pairs {
    let answers = answered.iter().map(|(_, answer)| answer);
    let result_hash =
        setup.problem.comparison.hash_all(answers, &setup.solution.signature.returns.shape);

    let mut pairs = vec![number("seed", seed), number("count", many.count as u64)];
    if many.growth < MOST_GROWTH {
        pairs.push(number("growth", many.growth));
    }
    pairs.extend([
        text("input_hash", hash::spell(input_hash)),
        text("result_hash", result_hash.spell()),
    ]);
    pairs
}
