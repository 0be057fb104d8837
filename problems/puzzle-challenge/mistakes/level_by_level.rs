//! TOO SLOW: it tries the levels one by one.
//!
//! Up to 100,000 levels times 300,000 puzzles is 3 × 10¹⁰ steps.

pub fn solution(diffs: Vec<i32>, times: Vec<i32>, limit: i64) -> i32 {
    let mut level = 1;
    // The mistake: each pass over the puzzles rules out just one level.
    while total_time(&diffs, &times, level) > limit {
        level += 1;
    }
    level
}

fn total_time(diffs: &[i32], times: &[i32], level: i32) -> i64 {
    let mut total = 0;
    let mut previous_time = 0;
    for (&diff, &time) in diffs.iter().zip(times) {
        let failures = (diff - level).max(0);
        total += i64::from(failures) * i64::from(time + previous_time) + i64::from(time);
        previous_time = time;
    }
    total
}
