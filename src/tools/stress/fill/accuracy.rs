//! Chooses the written cases: from the least size up, and with answers as varied as can be.

use std::collections::HashSet;
use std::iter;
use std::time::Duration;

use crate::base::error::Result;
use crate::base::parallel;
use crate::driver::random::{Dice, Plan};
use crate::tools::stress::append::{self, Pairs};
use crate::tools::stress::reference::{Expected, Reference};
use crate::tools::stress::rig::Rig;
use crate::tools::stress::setup::Setup;

const COUNT: usize = 24;
const SMALLEST_COUNT: usize = 3;
const PLANS_A_SIZE: usize = 24;
const MOST_GROWTH: u64 = 64;
/// A case is meant to be read. Where the limits allow nothing that short, it may be longer.
const READABLE_BYTES: usize = 240;
const MOST_BYTES: usize = 8 << 10;
const SLOW_CALL: Duration = Duration::from_millis(30);

struct Candidate {
    input: Vec<u8>,
    answer: Vec<u8>,
}

impl Candidate {
    fn size(&self) -> usize {
        self.input.len() + self.answer.len()
    }
}

/// The cases, and how many inputs were skipped. None repeats one of the `known` inputs.
pub fn choose(
    setup: &Setup,
    reference: &Reference,
    known: &[&[u8]],
    seed: u64,
) -> Result<(Vec<Pairs>, usize)> {
    let (mut candidates, skipped) = candidates(setup, known, seed)?;
    let readable = candidates.iter().filter(|it| it.size() <= READABLE_BYTES).count();
    let most = if readable >= 2 * COUNT { READABLE_BYTES } else { MOST_BYTES };
    candidates.retain(|it| it.size() <= most);
    candidates.sort_by_key(|it| it.input.len());

    // What is written comes from a fresh process, where no earlier call has left any state.
    let chosen = varied(&candidates);
    let answers = parallel::map(&chosen, parallel::cores(), |it| reference.ask(setup, &it.input));
    let mut cases = Vec::new();
    for (candidate, expected) in chosen.iter().zip(answers) {
        if let Expected::Answer(answer) = expected? {
            cases.push(append::written(&setup.solution.signature, &candidate.input, &answer, None));
        }
    }
    Ok((cases, skipped))
}

/// Inputs of growing size, until they are too long to read or the reference is slow on them.
fn candidates(setup: &Setup, known: &[&[u8]], seed: u64) -> Result<(Vec<Candidate>, usize)> {
    let mut rig = Rig::new(setup);
    let mut dice = Dice(seed);
    let mut seen: HashSet<Vec<u8>> = known.iter().map(|input| input.to_vec()).collect();
    let mut candidates = Vec::new();
    let mut skipped = 0;

    let growths = iter::successors(Some(0), |growth| Some(growth + 1 + growth / 4));
    for growth in growths.take_while(|&growth| growth <= MOST_GROWTH) {
        let plans = iter::repeat_with(|| Plan { seed: dice.roll(), growth, ..Plan::default() });
        let mut samples = rig.generate(&plans.take(PLANS_A_SIZE).collect::<Vec<_>>(), None)?;
        let are_long = samples.iter().all(|it| it.input.len() > MOST_BYTES);
        samples.retain(|it| it.input.len() <= MOST_BYTES && seen.insert(it.input.clone()));

        let mut slowest = Duration::ZERO;
        let answers = rig.consult(&samples, None, &mut slowest)?;
        for (sample, expected) in samples.into_iter().zip(answers) {
            match expected.answer() {
                Some(answer) => candidates.push(Candidate { input: sample.input, answer }),
                None => skipped += 1,
            }
        }

        let has_enough = candidates.len() >= 2 * COUNT;
        if are_long || slowest > SLOW_CALL && (has_enough || slowest > 20 * SLOW_CALL) {
            break;
        }
    }
    Ok((candidates, skipped))
}

/// The smallest few, then one from each stretch of sizes: that whose answer is least used so far.
fn varied(by_size: &[Candidate]) -> Vec<&Candidate> {
    let (smallest, rest) = by_size.split_at(SMALLEST_COUNT.min(by_size.len()));
    let mut chosen: Vec<&Candidate> = smallest.iter().collect();

    let stretches = (COUNT - SMALLEST_COUNT).min(rest.len());
    for index in 0..stretches {
        let stretch = &rest[index * rest.len() / stretches..(index + 1) * rest.len() / stretches];
        let uses = |candidate: &&Candidate| {
            chosen.iter().filter(|it| it.answer == candidate.answer).count()
        };
        chosen.extend(stretch.iter().rev().min_by_key(uses));
    }
    chosen
}
