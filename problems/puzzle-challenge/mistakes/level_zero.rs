//! WRONG: its search starts at level 0.
//!
//! With time to spare it answers 0, but a level is at least 1.

const HARDEST: i32 = 100_000;

pub fn solution(diffs: Vec<i32>, times: Vec<i32>, limit: i64) -> i32 {
    // The mistake: `low` should start at 1.
    let (mut low, mut high) = (0, HARDEST);
    while low < high {
        let level = (low + high) / 2;
        if total_time(&diffs, &times, level) <= limit {
            high = level;
        } else {
            low = level + 1;
        }
    }
    low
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
