//! Chooses the written cases: from the least size up, and with answers as varied as can be.

use std::collections::HashSet;
use std::iter;
use std::time::Duration;

use crate::base::error::Result;
use crate::base::order;
use crate::base::parallel;
use crate::driver::random::{Dice, Plan};
use crate::tools::stress::append::{self, Pairs};
use crate::tools::stress::reference::Reference;
use crate::tools::stress::setup::Setup;
use crate::tools::stress::trust::{self, Answered};
use crate::tools::stress::workers::Workers;

const COUNT: usize = 24;
const SMALLEST_COUNT: usize = 3;
const PLANS_A_SIZE: usize = 24;
const MOST_GROWTH: u64 = 64;
/// A case is meant to be read. Where the limits allow nothing that short, it may be longer.
const READABLE_BYTES: usize = 160;
const MOST_BYTES: usize = 8 << 10;
const SLOW_CALL: Duration = Duration::from_millis(30);

pub struct Chosen {
    pub cases: Vec<Pairs>,
    /// All that the cases were chosen from.
    pub candidates: Vec<Answered>,
    pub skipped: usize,
    /// Whether the reference's speed kept larger inputs out.
    pub was_slow: bool,
}

/// None of the cases repeats one of the `known` inputs.
pub fn choose(setup: &Setup, reference: &Reference, known: &[&[u8]], seed: u64) -> Result<Chosen> {
    let Chosen { mut candidates, skipped, was_slow, .. } = candidates(setup, known, seed)?;
    order::sort_by_key(&mut candidates, |(input, _)| input.len());
    trust::cross_check(setup, reference, &candidates)?;

    let within =
        |most| candidates.iter().filter(move |(input, answer)| input.len() + answer.len() <= most);
    let most =
        if within(READABLE_BYTES).count() >= 2 * COUNT { READABLE_BYTES } else { MOST_BYTES };
    let chosen = varied(&within(most).collect::<Vec<_>>());

    // What is written comes from a fresh process, where no earlier call has left any state.
    let answers =
        parallel::map(&chosen, parallel::cores(), |(input, _)| setup.ask(reference, input));
    let mut answered = Vec::new();
    for ((input, _), expected) in chosen.iter().zip(answers) {
        answered.extend(expected?.answer().map(|answer| (input.clone(), answer)));
    }
    trust::cross_check(setup, reference, &answered)?;

    let signature = &setup.solution.signature;
    let cases =
        answered.iter().map(|(input, answer)| append::written(signature, input, answer, None));
    Ok(Chosen { cases: cases.collect(), candidates, skipped, was_slow })
}

/// Inputs of growing size, until they are too long to read or the reference is slow on them.
fn candidates(setup: &Setup, known: &[&[u8]], seed: u64) -> Result<Chosen> {
    let mut workers = Workers::new(setup);
    let mut dice = Dice(seed);
    let mut seen: HashSet<Vec<u8>> = known.iter().map(|input| input.to_vec()).collect();
    let mut candidates = Vec::new();
    let (mut skipped, mut was_slow) = (0, false);

    let growths = iter::successors(Some(0), |growth| Some(growth + 1 + growth / 4));
    let most_growth = setup.problem.fill.growth.unwrap_or(MOST_GROWTH).min(MOST_GROWTH);
    for growth in growths.take_while(|&growth| growth <= most_growth) {
        let plans = iter::repeat_with(|| Plan { seed: dice.roll(), growth, ..Plan::default() });
        let mut samples = workers.generate(&plans.take(PLANS_A_SIZE).collect::<Vec<_>>(), None)?;
        let are_long = samples.iter().all(|it| it.input.len() > MOST_BYTES);
        samples.retain(|it| it.input.len() <= MOST_BYTES && seen.insert(it.input.clone()));

        let mut slowest = Duration::ZERO;
        let answers = workers.consult(&samples, None, &mut slowest)?;
        for (sample, expected) in samples.into_iter().zip(answers) {
            match expected.answer() {
                Some(answer) => candidates.push((sample.input, answer)),
                None => skipped += 1,
            }
        }

        let has_enough = candidates.len() >= 2 * COUNT;
        was_slow = slowest > SLOW_CALL && (has_enough || slowest > 20 * SLOW_CALL);
        if are_long || was_slow {
            break;
        }
    }
    Ok(Chosen { cases: Vec::new(), candidates, skipped, was_slow })
}

/// The smallest few, then one from each stretch of sizes: that whose answer is least used so far.
fn varied<'a>(by_size: &[&'a Answered]) -> Vec<&'a Answered> {
    let (smallest, rest) = by_size.split_at(SMALLEST_COUNT.min(by_size.len()));
    let mut chosen = smallest.to_vec();

    let stretches = (COUNT - SMALLEST_COUNT).min(rest.len());
    for index in 0..stretches {
        let stretch = &rest[index * rest.len() / stretches..(index + 1) * rest.len() / stretches];
        let uses =
            |(_, answer): &&Answered| chosen.iter().filter(|(_, used)| used == answer).count();
        chosen.extend(stretch.iter().copied().rev().min_by_key(uses));
    }
    chosen
}
