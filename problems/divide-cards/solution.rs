//! 숫자 카드 나누기: a number that divides a whole hand divides its greatest common divisor. If that
//! one divides a card of the other hand, so do all its divisors. So each hand has one candidate.
//!
//! Time O(n + log m) for cards up to m; memory O(1).

pub fn solution(array_a: Vec<i32>, array_b: Vec<i32>) -> i32 {
    best_divisor(&array_a, &array_b).max(best_divisor(&array_b, &array_a))
}

/// The largest number that divides all of `own` and none of `other`, or 0.
fn best_divisor(own: &[i32], other: &[i32]) -> i32 {
    let mut divisor = own[0];
    for &card in own {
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
