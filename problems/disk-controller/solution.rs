//! 디스크 컨트롤러: the jobs need two orders. Those still to come are sorted by the time of their
//! request, and those that wait are in a min-heap by duration. The clock jumps from job to job.
//!
//! Time O(n log n); memory O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The derived order compares the fields from top to bottom, which is the disk's priority.
/// Jobs that are equal in both are interchangeable, so their numbers are not needed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Job {
    duration: i32,
    requested_at: i32,
}

pub fn solution(jobs: Vec<Vec<i32>>) -> i32 {
    let mut coming: Vec<Job> =
        jobs.iter().map(|job| Job { requested_at: job[0], duration: job[1] }).collect();
    coming.sort_unstable_by_key(|job| job.requested_at);
    let mut coming = coming.into_iter().peekable();

    let mut waiting = BinaryHeap::new();
    let mut now = 0;
    let mut total_turnaround = 0;

    loop {
        while let Some(job) = coming.next_if(|job| job.requested_at <= now) {
            waiting.push(Reverse(job));
        }

        if let Some(Reverse(job)) = waiting.pop() {
            now += job.duration;
            total_turnaround += now - job.requested_at;
        } else if let Some(next) = coming.peek() {
            // Only the clock moves, since a shorter job may be requested at the same moment.
            now = next.requested_at;
        } else {
            return total_turnaround / jobs.len() as i32;
        }
    }
}
