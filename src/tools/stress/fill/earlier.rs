//! What an earlier `--fill` wrote for inputs that have not changed. Their answers never change, and
//! a reference that is slow today costs none of them.

use super::marked_cases::MarkedCases;
use crate::problem::case::{Case, Input};
use crate::problem::many::MOST_GROWTH;
use crate::tools::stress::append::{self, Pairs, number, text};
use crate::tools::stress::setup::Setup;
use crate::tools::stress::stored::Stored;
use crate::types::encoded::Encoded;
use crate::types::hash;
use crate::types::value::Value;

pub struct Earlier<'a> {
    /// Each with its pairs as `--fill` writes them, but for a time limit.
    pub cases: Vec<(&'a Case, Pairs)>,
    /// Whether the generator still makes every input that has a hash.
    is_same_generator: bool,
}

impl<'a> Earlier<'a> {
    pub fn new(setup: &Setup, stored: &'a Stored, marked: &MarkedCases) -> Self {
        let filled = stored.cases.iter().map(|(case, _)| case).filter(|it| marked.wrote(it.offset));
        let cases: Vec<_> = filled.filter_map(|case| Some((case, pairs(setup, case)?))).collect();
        let has_hashes = cases.iter().any(|(case, _)| case.input.seeded().is_some());
        Self { cases, is_same_generator: has_hashes && !stored.has_stale_cases }
    }

    pub fn written(&self) -> Vec<Pairs> {
        let written = self.cases.iter().filter(|(case, _)| case.input.written().is_some());
        written.filter(|_| self.is_same_generator).map(|(_, pairs)| pairs.clone()).collect()
    }

    /// With a tolerance or a checker, another reference may give another right answer.
    pub fn restore_answer(&self, new: &mut Pairs) {
        let is_same = |old: &&Pairs| {
            input_of(old) == input_of(new)
                && old.last().map(|it| &it.0) == new.last().map(|it| &it.0)
        };
        if let Some(old) = self.cases.iter().map(|(_, pairs)| pairs).find(is_same) {
            new.pop();
            new.extend(old.last().cloned());
        }
    }
}

fn input_of(pairs: &Pairs) -> Vec<&Value> {
    match pairs.iter().find(|(key, _)| key == "input_hash") {
        Some((_, hash)) => vec![hash],
        None => pairs[..pairs.len() - 1].iter().map(|(_, value)| value).collect(),
    }
}

fn pairs(setup: &Setup, case: &Case) -> Option<Pairs> {
    let signature = &setup.solution.signature;
    let seeded = match &case.input {
        Input::Written(input) => {
            return Some(append::written(signature, input, case.expected.as_ref()?, None));
        }
        Input::Seeded(seeded) => seeded,
    };

    let mut pairs = vec![number("seed", seeded.seed)];
    pairs.extend(seeded.count.map(|count| number("count", count as u64)));
    let growth = seeded.growth.filter(|&it| seeded.count.is_none() || it < MOST_GROWTH);
    pairs.extend(growth.map(|growth| number("growth", growth)));
    pairs.push(text("input_hash", hash::spell(seeded.input_hash?)));

    let result = case.expected.as_ref().map(|it| Encoded::new(it, &signature.returns.shape));
    pairs.extend(result.map(|it| (signature.result_key().into(), it.value())));
    pairs.extend(seeded.result_hash.map(|hash| text("result_hash", hash.spell())));
    Some(pairs)
}
