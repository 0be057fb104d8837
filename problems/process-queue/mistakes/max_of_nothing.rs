//! WRONG: it takes a process out, and unwraps the highest priority among the rest.
//!
//! When the process that was asked for runs last, there is no rest, and it panics.

use std::collections::VecDeque;

pub fn solution(priorities: Vec<i32>, location: i32) -> i32 {
    let mut queue: VecDeque<(usize, i32)> = priorities.into_iter().enumerate().collect();
    let mut runs = 0;

    while let Some((place, priority)) = queue.pop_front() {
        // The mistake: the `max` of an empty queue is `None`.
        let highest = queue.iter().map(|&(_, other)| other).max().unwrap();
        if highest > priority {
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
