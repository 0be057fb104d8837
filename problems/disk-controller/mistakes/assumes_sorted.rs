//! WRONG: it takes the jobs to be listed in the order of their requests, as the example's are.
//!
//! In [[5, 1], [0, 1]] the second job is not seen until the first has been requested.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(jobs: Vec<Vec<i32>>) -> i32 {
    // The mistake: there is no sort.
    let mut coming = jobs.iter().peekable();

    let mut waiting = BinaryHeap::new();
    let mut now = 0;
    let mut total_turnaround = 0;

    loop {
        while let Some(job) = coming.next_if(|job| job[0] <= now) {
            waiting.push(Reverse((job[1], job[0])));
        }

        if let Some(Reverse((duration, requested_at))) = waiting.pop() {
            now += duration;
            total_turnaround += now - requested_at;
        } else if let Some(next) = coming.peek() {
            now = next[0];
        } else {
            return total_turnaround / jobs.len() as i32;
        }
    }
}
