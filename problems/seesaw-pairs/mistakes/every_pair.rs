//! TOO SLOW: it tries every two people on the seesaw.
//!
//! 100,000 people make five billion pairs, though there are only 901 different weights.

pub fn solution(weights: Vec<i32>) -> i64 {
    let mut pairs = 0;
    for (index, &first) in weights.iter().enumerate() {
        // The mistake: people of one weight all have the same partners.
        for &second in &weights[index + 1..] {
            if can_balance(first, second) {
                pairs += 1;
            }
        }
    }
    pairs
}

fn can_balance(first: i32, second: i32) -> bool {
    let common = gcd(first, second);
    let ratio = (first.min(second) / common, first.max(second) / common);
    matches!(ratio, (1, 1) | (1, 2) | (2, 3) | (3, 4))
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
