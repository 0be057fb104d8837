//! 프로세스: there are at most 100 processes, so play the rules as they stand. Priorities repeat, so
//! each process carries its first place in the queue, by which we know the one that was asked for.
//!
//! Time O(n²): each of the nine priorities takes at most one lap, with a scan for each step.
//! Memory O(n).

use std::collections::VecDeque;

pub fn solution(priorities: Vec<i32>, location: i32) -> i32 {
    let mut queue: VecDeque<(usize, i32)> = priorities.into_iter().enumerate().collect();
    let mut runs = 0;

    while let Some((place, priority)) = queue.pop_front() {
        if queue.iter().any(|&(_, other)| other > priority) {
            queue.push_back((place, priority));
            continue;
        }

        runs += 1;
        if place == location as usize {
            break;
        }
    }
    runs
}
