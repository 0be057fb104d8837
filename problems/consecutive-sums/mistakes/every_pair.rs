//! TOO SLOW: it tries every pair of a first and a last number.
//!
//! That is 50 million runs for n = 10,000, nearly all of them far above n.

pub fn solution(n: i32) -> i32 {
    let mut ways = 0;
    for first in 1..=n {
        // The mistake: the loop goes on after the sum has passed n.
        for last in first..=n {
            if (first + last) * (last - first + 1) / 2 == n {
                ways += 1;
            }
        }
    }
    ways
}
