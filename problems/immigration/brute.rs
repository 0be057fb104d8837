//! 입국심사 by simulation: the next person to finish is at the desk that finishes soonest. To cope
//! with 10⁹ people, skip ahead to a moment at which the desks' joint rate cannot have served all.
//!
//! Time O((desks + n / 10⁷) × log desks), memory O(desks).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(n: i32, times: Vec<i32>) -> i64 {
    let per_minute: f64 = times.iter().map(|&time| 1.0 / f64::from(time)).sum();
    let mut now = (f64::from(n) / per_minute * 0.999_999_9) as i64;
    let times = times.into_iter().map(i64::from);
    let served: i64 = times.clone().map(|time| now / time).sum();
    let mut desks: BinaryHeap<_> =
        times.map(|time| Reverse(((now / time + 1) * time, time))).collect();
    for _ in served..i64::from(n) {
        let Reverse((finish, time)) = desks.pop().expect("there is a desk");
        now = finish;
        desks.push(Reverse((finish + time, time)));
    }
    now
}
