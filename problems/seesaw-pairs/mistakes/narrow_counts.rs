//! WRONG: it multiplies the counts as `i32`, and widens only the product.
//!
//! With 50,000 people on either side, the product is 2.5 billion.

pub fn solution(weights: Vec<i32>) -> i64 {
    // The mistake: these should be `i64`.
    let mut counts = [0_i32; 2001];
    for weight in weights {
        counts[weight as usize] += 1;
    }

    let mut pairs = 0;
    for weight in 100..=1000 {
        let count = counts[weight];
        pairs += i64::from(count * (count - 1) / 2);
        for (near, far) in [(2, 3), (2, 4), (3, 4)] {
            if weight * far % near == 0 {
                pairs += i64::from(count * counts[weight * far / near]);
            }
        }
    }
    pairs
}
