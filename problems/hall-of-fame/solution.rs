//! 명예의 전당 (1): keep the hall in a min-heap. Each score goes in, and the lowest leaves when there
//! are more than `k`.
//!
//! Time O(n log k); memory O(k) besides the answer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(k: i32, score: Vec<i32>) -> Vec<i32> {
    let mut hall = BinaryHeap::new();
    let mut announced = Vec::new();
    for points in score {
        hall.push(Reverse(points));
        if hall.len() > k as usize {
            hall.pop();
        }
        let Reverse(lowest) = *hall.peek().unwrap();
        announced.push(lowest);
    }
    announced
}
