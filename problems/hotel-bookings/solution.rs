//! 호텔 대실: take the bookings by their start, and keep in a min-heap when each room is clean again.
//! A guest takes the room that is ready first, or a new one if even that is not ready.
//!
//! Time O(n log n); memory O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const CLEANING: i32 = 10;

pub fn solution(book_time: Vec<Vec<String>>) -> i32 {
    let mut stays: Vec<(i32, i32)> =
        book_time.iter().map(|times| (minutes(&times[0]), minutes(&times[1]))).collect();
    stays.sort_unstable();

    let mut ready_times = BinaryHeap::new();
    for (start, end) in stays {
        if ready_times.peek().is_some_and(|&Reverse(ready)| ready <= start) {
            ready_times.pop();
        }
        ready_times.push(Reverse(end + CLEANING));
    }
    ready_times.len() as i32
}

fn minutes(clock: &str) -> i32 {
    let number = |digits: &str| digits.parse::<i32>().expect("a time is HH:MM");
    60 * number(&clock[..2]) + number(&clock[3..])
}
