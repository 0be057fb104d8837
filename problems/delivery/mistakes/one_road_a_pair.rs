//! WRONG: a table has room for one road between two villages, and this keeps the first. That
//! happens to be the quicker one in the published example.
//!
//! With roads [[1, 2, 2], [1, 2, 1]] and k = 1 it reaches one village. The answer is 2.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(n: i32, road: Vec<Vec<i32>>, k: i32) -> i32 {
    let size = n as usize + 1;
    let mut time_between = vec![vec![None; size]; size];
    for row in &road {
        let (a, b, time) = (row[0] as usize, row[1] as usize, row[2]);
        // The mistake: these should keep the smaller time.
        time_between[a][b].get_or_insert(time);
        time_between[b][a].get_or_insert(time);
    }

    let mut is_reached = vec![false; size];
    let mut arrivals = BinaryHeap::from([Reverse((0, 1))]);
    while let Some(Reverse((now, village))) = arrivals.pop() {
        if now > k || is_reached[village] {
            continue;
        }
        is_reached[village] = true;
        for (next, time) in time_between[village].iter().enumerate() {
            arrivals.extend(time.map(|time| Reverse((now + time, next))));
        }
    }
    is_reached.iter().filter(|&&reached| reached).count() as i32
}
