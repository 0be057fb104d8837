//! WRONG: it takes the job that would end soonest, even one that has not been requested yet.
//!
//! The disk may not wait for a better job. In [[0, 10], [1, 1]] it must start the long one, for a
//! mean of 10, though waiting would give 6.

pub fn solution(mut jobs: Vec<Vec<i32>>) -> i32 {
    let count = jobs.len() as i32;
    let mut now = 0;
    let mut total_turnaround = 0;

    while !jobs.is_empty() {
        // The mistake: jobs from the future compete with those that are waiting.
        jobs.sort_by_key(|job| job[0].max(now) + job[1]);
        let job = jobs.remove(0);

        now = job[0].max(now) + job[1];
        total_turnaround += now - job[0];
    }
    total_turnaround / count
}
