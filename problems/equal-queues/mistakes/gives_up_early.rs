//! WRONG: it gives up once it has made as many moves as there are items.
//!
//! An item may have to move twice. [1, 1, 1, 1, 1] and [1, 1, 1, 9, 1] take 12 moves.

use std::collections::VecDeque;

pub fn solution(queue1: Vec<i32>, queue2: Vec<i32>) -> i32 {
    let mut first: VecDeque<i64> = queue1.into_iter().map(i64::from).collect();
    let mut second: VecDeque<i64> = queue2.into_iter().map(i64::from).collect();
    let mut surplus = first.iter().sum::<i64>() - second.iter().sum::<i64>();

    // The mistake: with queues of n, it can take almost 3n moves.
    for moves in 0..=2 * first.len() as i32 {
        if surplus == 0 {
            return moves;
        }
        let (from, to) =
            if surplus > 0 { (&mut first, &mut second) } else { (&mut second, &mut first) };
        let item = from.pop_front().expect("the heavier queue is not empty");
        to.push_back(item);
        surplus -= 2 * item * surplus.signum();
    }
    -1
}
