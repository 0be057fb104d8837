//! WRONG: it turns the queue to the most urgent process, and then sorts by priority.
//!
//! The queue keeps turning after that. In [3, 1, 2, 1], the first 1 goes to the back while the 2 is
//! fetched, so the second 1 runs before it.

use std::cmp::Reverse;

pub fn solution(priorities: Vec<i32>, location: i32) -> i32 {
    let mut order: Vec<usize> = (0..priorities.len()).collect();
    let first = order.iter().copied().min_by_key(|&place| Reverse(priorities[place]));
    order.rotate_left(first.unwrap_or(0));

    // The mistake: equals keep this order, though each level starts where the one above it ended.
    order.sort_by_key(|&place| Reverse(priorities[place]));

    let earlier = order.iter().take_while(|&&place| place != location as usize).count();
    earlier as i32 + 1
}
