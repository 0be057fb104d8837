//! TOO SLOW: it follows the recurrence without keeping any result.
//!
//! The calls double each time the width grows by 2.

const MODULUS: i64 = 1_000_000_007;

pub fn solution(n: i32) -> i32 {
    if n % 2 == 1 {
        0
    } else {
        ways(n) as i32
    }
}

fn ways(width: i32) -> i64 {
    if width == 0 {
        return 1;
    }
    let mut total = 3 * ways(width - 2);
    for block in (4..=width).step_by(2) {
        // The mistake: `ways(width - 2)` has already worked out each of these.
        total += 2 * ways(width - block);
    }
    total % MODULUS
}
