//! WRONG: it takes `a` for the smaller number.
//!
//! When `a` is the larger, the loop never runs, and the answer is 0.

pub fn solution(_n: i32, mut a: i32, mut b: i32) -> i32 {
    let mut rounds = 0;
    // The mistake: this should be `a != b`.
    while a < b {
        a = (a + 1) / 2;
        b = (b + 1) / 2;
        rounds += 1;
    }
    rounds
}
