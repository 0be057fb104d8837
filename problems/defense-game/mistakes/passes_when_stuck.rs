//! WRONG: it spends a pass on the round in which the soldiers run out.
//!
//! An earlier round may have been larger. With 5 soldiers, one pass and [5, 1, 1, 1, 1, 1, 1], this
//! holds 2 rounds in place of 6.

pub fn solution(mut n: i32, mut k: i32, enemy: Vec<i32>) -> i32 {
    for (round, &attackers) in enemy.iter().enumerate() {
        if attackers <= n {
            n -= attackers;
        } else if k > 0 {
            // The mistake: the pass belongs to the largest round so far.
            k -= 1;
        } else {
            return round as i32;
        }
    }
    enemy.len() as i32
}
