//! WRONG: it forgets that the street is a circle.
//!
//! [9, 1, 1, 9] then gives 18, though the two nines are neighbours.

pub fn solution(money: Vec<i32>) -> i32 {
    let mut best = 0;
    let mut best_before = 0;
    // The mistake: nothing keeps the first and the last house from both being robbed.
    for amount in money {
        (best, best_before) = (best.max(best_before + amount), best);
    }
    best
}
