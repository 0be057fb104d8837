//! WRONG: it takes the greatest common divisor of the first two cards for that of the hand.
//!
//! For [12, 24, 18] that is 12, which does not divide 18.

pub fn solution(array_a: Vec<i32>, array_b: Vec<i32>) -> i32 {
    best_divisor(&array_a, &array_b).max(best_divisor(&array_b, &array_a))
}

/// The largest number that divides all of `own` and none of `other`, or 0.
fn best_divisor(own: &[i32], other: &[i32]) -> i32 {
    let mut divisor = own[0];
    // The mistake: every card can lower the divisor.
    for &card in own.iter().take(2) {
        divisor = gcd(divisor, card);
    }
    if other.iter().any(|card| card % divisor == 0) {
        0
    } else {
        divisor
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
