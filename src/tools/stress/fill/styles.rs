//! Finds seeds whose inputs differ in style: flat, rising or falling, a chain or a star.
//!
//! A generator chooses its style before it fills a list, so a seed shows it at a small size too: in
//! the values that it makes, and in its first few choices.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::base::error::Result;
use crate::driver::random::{Plan, Tape};
use crate::tools::stress::setup::Setup;
use crate::tools::stress::workers::{Sample, Workers};
use crate::types::encoded::Encoded;
use crate::types::value::Value;

const SEEDS: u64 = 48;
/// Large enough that an `amount` is near its most already.
const GROWTH: u64 = 60;
const TIME_BUDGET: Duration = Duration::from_secs(2);
const MOST_VALUES: usize = 500;
/// A choice among more options than this is a value, not a style.
const MOST_OPTIONS: i128 = 16;
const MOST_EARLY_CHOICES: usize = 8;
const FEATURES_OF_AN_ARGUMENT: usize = 5;

struct Style {
    seed: u64,
    features: Vec<f64>,
    choices: Vec<i128>,
}

impl Style {
    fn distance(&self, other: &Self) -> f64 {
        let features = self.features.iter().zip(&other.features).map(|(a, b)| (a - b).abs());
        let choices = self.choices.iter().zip(&other.choices).filter(|(a, b)| a != b);
        features.sum::<f64>() + choices.count() as f64 / 8.0
    }

    /// High for values that rise and fall, and seldom repeat.
    fn variety(&self) -> f64 {
        self.features.chunks(FEATURES_OF_AN_ARGUMENT).map(|it| it[0].min(it[1]) + it[3]).sum()
    }
}

/// Seeds from `first` up. The first has the most varied values, and each next is the least like
/// those before it.
pub fn seeds(setup: &Setup, first: u64) -> Result<Vec<u64>> {
    let plan = |offset| {
        let seed = first.wrapping_add(offset);
        Plan { seed, growth: GROWTH, largest: true, recorded: true, ..Plan::default() }
    };
    let plans: Vec<Plan> = (0..SEEDS).map(plan).collect();
    let samples = Workers::new(setup).generate(&plans, Some(Instant::now() + TIME_BUDGET))?;

    let style = |sample: &Sample| Style {
        seed: sample.plan.seed,
        features: features(Encoded::new(&sample.input, &setup.solution.input)),
        choices: early_choices(&sample.tape),
    };
    let mut waiting: Vec<Style> = samples.iter().map(style).collect();
    let mut chosen: Vec<Style> = Vec::new();

    while !waiting.is_empty() {
        let merit = |at: usize| {
            let distances = chosen.iter().map(|other| waiting[at].distance(other));
            distances.reduce(f64::min).unwrap_or_else(|| waiting[at].variety())
        };
        let best = (0..waiting.len()).rev().max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        chosen.push(waiting.remove(best.unwrap_or(0)));
    }

    let unseen = plans[samples.len()..].iter().map(|plan| plan.seed);
    Ok(chosen.into_iter().map(|style| style.seed).chain(unseen).collect())
}

/// The choices among a few options that were made before the first list.
fn early_choices(tape: &Tape) -> Vec<i128> {
    let end = tape.lists.iter().map(|list| list.marks[0].1).min().unwrap_or(tape.values.len());
    let early = tape.values[..end].iter().take(MOST_EARLY_CHOICES);
    early.filter(|it| it.high.saturating_sub(it.low) < MOST_OPTIONS).map(|it| it.value).collect()
}

/// For each argument: the shares of rises, falls, ties and different values, and their magnitude.
fn features(input: Encoded) -> Vec<f64> {
    let mut features = Vec::new();
    for argument in input.items() {
        let mut values = Vec::new();
        flatten(argument, &mut values);
        let count = values.len().max(1) as f64;

        for order in [Ordering::Less, Ordering::Greater, Ordering::Equal] {
            let steps =
                values.windows(2).filter(|pair| pair[0].total_cmp(&pair[1]) == order).count();
            // Whether there are any at all tells a sorted list from one that only has many ties.
            features.push(if steps == 0 { 0.0 } else { 0.5 + steps as f64 / count / 2.0 });
        }
        features.push(
            values.iter().map(|it| it.to_bits()).collect::<HashSet<_>>().len() as f64 / count,
        );
        features
            .push(values.iter().map(|it| it.abs().ln_1p().min(50.0)).sum::<f64>() / count / 20.0);
    }
    features
}

fn flatten(value: Encoded, values: &mut Vec<f64>) {
    if value.is_list() {
        return value
            .items()
            .take(MOST_VALUES.saturating_sub(values.len()))
            .for_each(|it| flatten(it, values));
    }
    match value.value() {
        Value::Text(text) => {
            values.extend(text.chars().take(MOST_VALUES).map(|it| f64::from(u32::from(it))))
        }
        other => values.push(other.as_float().unwrap_or(f64::from(other == Value::Bool(true)))),
    }
}
