//! WRONG: it takes a round that leaves no soldier for a lost one.
//!
//! Three soldiers do stop three attackers.

use std::collections::BinaryHeap;

pub fn solution(n: i32, k: i32, enemy: Vec<i32>) -> i32 {
    let mut soldiers = n;
    let mut passes = k;
    let mut fought = BinaryHeap::new();
    for (round, &attackers) in enemy.iter().enumerate() {
        soldiers -= attackers;
        fought.push(attackers);
        // The mistake: this should be `< 0`.
        if soldiers <= 0 {
            if passes == 0 {
                return round as i32;
            }
            // One pass is enough: the largest round is at least as large as this one.
            passes -= 1;
            soldiers += fought.pop().expect("this round was just pushed");
        }
    }
    enemy.len() as i32
}
