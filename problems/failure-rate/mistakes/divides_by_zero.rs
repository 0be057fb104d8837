//! WRONG: it divides even where nobody reached the stage.
//!
//! 0.0 / 0.0 is NaN, which is neither less nor more than any rate, so the comparison panics.

pub fn solution(n: i32, stages: Vec<i32>) -> Vec<i32> {
    let n = n as usize;
    let mut stuck = vec![0_i64; n + 2];
    for &stage in &stages {
        stuck[stage as usize] += 1;
    }

    let mut rates = vec![0.0; n + 1];
    let mut remaining = stages.len() as i64;
    for stage in 1..=n {
        // The mistake: `remaining` may be 0.
        rates[stage] = stuck[stage] as f64 / remaining as f64;
        remaining -= stuck[stage];
    }

    // The sort is stable, so stages with equal rates stay in rising order.
    let mut order: Vec<usize> = (1..=n).collect();
    order.sort_by(|&a, &b| rates[b].partial_cmp(&rates[a]).expect("rates are numbers"));
    order.into_iter().map(|stage| stage as i32).collect()
}
