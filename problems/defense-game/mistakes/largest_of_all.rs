//! WRONG: it saves the passes for the largest rounds of the whole list.
//!
//! The game may end before they come. With 2 soldiers, one pass and [3, 1, 1, 1, 9], this holds no
//! round in place of 3.

use std::cmp::Reverse;

pub fn solution(mut n: i32, k: i32, mut enemy: Vec<i32>) -> i32 {
    let mut by_size: Vec<usize> = (0..enemy.len()).collect();
    by_size.sort_by_key(|&round| Reverse(enemy[round]));
    // The mistake: only rounds that are reached are worth a pass.
    for round in by_size.into_iter().take(k as usize) {
        enemy[round] = 0;
    }

    for (round, attackers) in enemy.iter().enumerate() {
        n -= attackers;
        if n < 0 {
            return round as i32;
        }
    }
    enemy.len() as i32
}
