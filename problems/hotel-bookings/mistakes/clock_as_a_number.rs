//! WRONG: it reads 10:55 as the number 1055, and adds the cleaning to that.
//!
//! 1065 is less than 1100, so the room seems ready at 11:00, though it is cleaned until 11:05.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(book_time: Vec<Vec<String>>) -> i32 {
    // The mistake: an hour has 60 minutes, not 100.
    let number = |clock: &str| clock.replace(':', "").parse::<i32>().expect("a time is HH:MM");
    let mut stays: Vec<(i32, i32)> =
        book_time.iter().map(|times| (number(&times[0]), number(&times[1]))).collect();
    stays.sort_unstable();

    let mut ready_times = BinaryHeap::new();
    for (start, end) in stays {
        if ready_times.peek().is_some_and(|&Reverse(ready)| ready <= start) {
            ready_times.pop();
        }
        ready_times.push(Reverse(end + 10));
    }
    ready_times.len() as i32
}
