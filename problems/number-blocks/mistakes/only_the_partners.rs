//! WRONG: it looks only at the larger divisor of each pair.
//!
//! 20,000,038 is 2 times the prime 10,000,019, which is too large. Block 2 lies there, not block 1.

pub fn solution(begin: i64, end: i64) -> Vec<i32> {
    (begin as i32..=end as i32).map(block_at).collect()
}

fn block_at(place: i32) -> i32 {
    if place == 1 {
        return 0;
    }
    for divisor in 2..=place.isqrt() {
        // The mistake: when the partner is too large, `divisor` itself is still a block.
        if place % divisor == 0 && place / divisor <= 10_000_000 {
            return place / divisor;
        }
    }
    1
}
