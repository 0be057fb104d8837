//! WRONG: it multiplies the two numbers before it divides by their gcd.
//!
//! 600,000 × 900,000 overflows an `i32`, though their least common multiple is only 1,800,000.

pub fn solution(n: i32, m: i32) -> Vec<i32> {
    let divisor = gcd(n, m);
    // The mistake: this should be `n / divisor * m`.
    vec![divisor, n * m / divisor]
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
