//! 실패율: count the players on each stage. Those who reached a stage are all the players, less
//! those on earlier stages. Rates are compared as fractions, by cross-multiplying, so ties are exact.
//!
//! Time O(p + n log n) for p players; memory O(n).

pub fn solution(n: i32, stages: Vec<i32>) -> Vec<i32> {
    let n = n as usize;
    let mut stuck = vec![0_i64; n + 2];
    for &stage in &stages {
        stuck[stage as usize] += 1;
    }

    let mut reached = vec![0; n + 1];
    let mut remaining = stages.len() as i64;
    for stage in 1..=n {
        // A stage that nobody reached has the rate 0 / 1.
        reached[stage] = remaining.max(1);
        remaining -= stuck[stage];
    }

    // The sort is stable, so stages with equal rates stay in rising order.
    let mut order: Vec<usize> = (1..=n).collect();
    order.sort_by(|&a, &b| (stuck[b] * reached[a]).cmp(&(stuck[a] * reached[b])));
    order.into_iter().map(|stage| stage as i32).collect()
}
