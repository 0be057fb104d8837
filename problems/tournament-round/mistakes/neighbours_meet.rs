//! WRONG: it stops as soon as the two numbers are next to each other.
//!
//! Players 4 and 5 of eight are neighbours, but they meet only in the final.

pub fn solution(_n: i32, mut a: i32, mut b: i32) -> i32 {
    let mut round = 1;
    // The mistake: neighbours play each other only if the smaller number is odd.
    while (a - b).abs() != 1 {
        a = (a + 1) / 2;
        b = (b + 1) / 2;
        round += 1;
    }
    round
}
