//! TOO SLOW: it adds up both queues again before each move.
//!
//! That is 600,000 additions for each of up to a million moves.

use std::collections::VecDeque;

pub fn solution(queue1: Vec<i32>, queue2: Vec<i32>) -> i32 {
    let mut first: VecDeque<i64> = queue1.into_iter().map(i64::from).collect();
    let mut second: VecDeque<i64> = queue2.into_iter().map(i64::from).collect();

    for moves in 0..3 * first.len() as i32 {
        // The mistake: a move changes each sum by just one item.
        let surplus = first.iter().sum::<i64>() - second.iter().sum::<i64>();
        match surplus {
            0 => return moves,
            1.. => second.extend(first.pop_front()),
            _ => first.extend(second.pop_front()),
        }
    }
    -1
}
