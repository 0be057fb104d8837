//! WRONG: it forgets that the blocks end at 10,000,000.
//!
//! At place 1,000,000,000 it gives 500,000,000, a block that is never laid.

pub fn solution(begin: i64, end: i64) -> Vec<i32> {
    (begin as i32..=end as i32).map(block_at).collect()
}

fn block_at(place: i32) -> i32 {
    if place == 1 {
        return 0;
    }
    // The mistake: the partner of the smallest divisor may be too large.
    match (2..=place.isqrt()).find(|divisor| place % divisor == 0) {
        Some(divisor) => place / divisor,
        None => 1,
    }
}
