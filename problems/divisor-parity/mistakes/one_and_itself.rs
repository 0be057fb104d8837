//! WRONG: it counts 1 and the number itself in advance, and tries only what lies between.
//!
//! For the number 1, those two are the same divisor.

pub fn solution(left: i32, right: i32) -> i32 {
    let mut total = 0;
    for number in left..=right {
        // The mistake: 1 has one divisor, not two.
        let divisors = 2 + (2..number).filter(|&divisor| number % divisor == 0).count();
        total += if divisors % 2 == 0 { number } else { -number };
    }
    total
}
