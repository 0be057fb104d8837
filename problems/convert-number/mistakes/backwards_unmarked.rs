//! SLOW, BUT ACCEPTED: it searches back from y, and never marks a number as seen.
//!
//! A division must be exact, so the search branches little. But where x is far away or out of
//! reach, the same numbers still enter the queue over and over.

use std::collections::VecDeque;

pub fn solution(x: i32, y: i32, n: i32) -> i32 {
    let mut queue = VecDeque::from([(y, 0)]);
    while let Some((number, steps)) = queue.pop_front() {
        if number == x {
            return steps;
        }
        // The mistake: a number that has been queued once need not be queued again.
        if number - n >= x {
            queue.push_back((number - n, steps + 1));
        }
        for factor in [2, 3] {
            if number % factor == 0 && number / factor >= x {
                queue.push_back((number / factor, steps + 1));
            }
        }
    }
    -1
}
