//! TOO SLOW: it plays the show one second at a time.
//!
//! That suits the 2,000,000 seconds of the accuracy tests, but not 20 trillion.

use std::collections::VecDeque;

pub fn solution(food_times: Vec<i32>, k: i64) -> i32 {
    let mut table: VecDeque<(i32, i32)> = food_times.into_iter().zip(1..).collect();
    // The mistake: whole rounds could be skipped at once.
    for _ in 0..k {
        let Some((time, number)) = table.pop_front() else { break };
        if time > 1 {
            table.push_back((time - 1, number));
        }
    }
    table.front().map_or(-1, |&(_, number)| number)
}
