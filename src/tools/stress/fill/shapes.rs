//! Finds seeds whose inputs differ in shape: flat, rising, falling, with few values or many.
//!
//! A generator chooses its shape before it fills a list, so a seed shows it at a small size too.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::base::error::Result;
use crate::driver::random::Plan;
use crate::tools::stress::rig::Rig;
use crate::tools::stress::setup::Setup;
use crate::types::encoded::Encoded;
use crate::types::value::Value;

const SEEDS: u64 = 48;
/// Large enough that a drafted generator's numbers are at their most already.
const GROWTH: u64 = 130;
const TIME_BUDGET: Duration = Duration::from_millis(300);
const MOST_VALUES: usize = 500;

/// Seeds from `first` up. The first has the most varied values, and each next is the least like
/// those before it.
pub fn seeds(setup: &Setup, first: u64) -> Result<Vec<u64>> {
    let seeds = (0..SEEDS).map(|offset| first.wrapping_add(offset));
    let plans: Vec<Plan> =
        seeds.map(|seed| Plan { seed, growth: GROWTH, largest: true, ..Plan::default() }).collect();
    let samples = Rig::new(setup).generate(&plans, Some(Instant::now() + TIME_BUDGET))?;

    let shape = &setup.solution.input;
    let described =
        samples.iter().map(|it| (it.plan.seed, features(Encoded::new(&it.input, shape))));
    let mut waiting: Vec<(u64, Vec<f64>)> = described.collect();
    let mut chosen: Vec<(u64, Vec<f64>)> = Vec::new();

    while !waiting.is_empty() {
        let merit = |own: &[f64]| {
            let distances = chosen
                .iter()
                .map(|(_, other)| own.iter().zip(other).map(|(a, b)| (a - b).abs()).sum());
            distances
                .reduce(f64::min)
                .unwrap_or_else(|| own.chunks(5).map(|it| it[0].min(it[1]) + it[3]).sum())
        };
        let best = (0..waiting.len())
            .rev()
            .max_by(|&a, &b| merit(&waiting[a].1).total_cmp(&merit(&waiting[b].1)));
        chosen.push(waiting.remove(best.unwrap_or(0)));
    }

    let unseen = plans[samples.len()..].iter().map(|plan| plan.seed);
    Ok(chosen.into_iter().map(|(seed, _)| seed).chain(unseen).collect())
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
