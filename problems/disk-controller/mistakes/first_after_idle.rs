//! WRONG: an idle disk starts the next job in the list at once.
//!
//! Several jobs may be requested at that moment, and the shortest must go first. [[5, 9], [5, 1]]
//! has a mean of 5, not 9.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(mut jobs: Vec<Vec<i32>>) -> i32 {
    jobs.sort_by_key(|job| job[0]);
    let mut coming = jobs.iter().map(|job| (job[1], job[0])).peekable();

    let mut waiting = BinaryHeap::new();
    let mut now = 0;
    let mut total_turnaround = 0;

    // The mistake: with nothing waiting, a job goes to the disk without passing through the heap.
    while let Some(Reverse(job)) = waiting.pop().or_else(|| coming.next().map(Reverse)) {
        let (duration, requested_at) = job;
        now = requested_at.max(now) + duration;
        total_turnaround += now - requested_at;

        while let Some(job) = coming.next_if(|&(_, requested_at)| requested_at <= now) {
            waiting.push(Reverse(job));
        }
    }
    total_turnaround / jobs.len() as i32
}
