//! WRONG: it adds the divisors in pairs, even when both of a pair are the same number.
//!
//! 36 = 6 × 6 then gives 97 in place of 91. Neither example is a square.

pub fn solution(n: i32) -> i32 {
    let mut sum = 0;
    for small in 1..=n.isqrt() {
        if n % small == 0 {
            // The mistake: `n / small` may be `small` itself.
            sum += small + n / small;
        }
    }
    sum
}
