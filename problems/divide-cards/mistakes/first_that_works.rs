//! WRONG: it tries the second hand only when the first has no answer.
//!
//! Both may have one, and the second may be larger: [3] and [5] give 3 in place of 5.

pub fn solution(array_a: Vec<i32>, array_b: Vec<i32>) -> i32 {
    let first = best_divisor(&array_a, &array_b);
    // The mistake: the larger of the two is wanted.
    if first > 0 {
        first
    } else {
        best_divisor(&array_b, &array_a)
    }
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
