//! 숫자 블록: the last block laid on a place is its largest divisor, apart from itself, that is at
//! most 10,000,000. Divisors come in pairs, so trying those up to the square root finds them all.
//!
//! Time O(w √end) for w places; memory O(w).

const LAST_BLOCK: i32 = 10_000_000;

pub fn solution(begin: i64, end: i64) -> Vec<i32> {
    // Places go up to 10^9, which fits an i32.
    (begin as i32..=end as i32).map(block_at).collect()
}

fn block_at(place: i32) -> i32 {
    if place == 1 {
        return 0;
    }
    let mut block = 1;
    let mut divisor = 2;
    while divisor * divisor <= place {
        if place % divisor == 0 {
            // The partners fall as the divisors rise, so the first that fits is the largest.
            let partner = place / divisor;
            if partner <= LAST_BLOCK {
                return partner;
            }
            block = divisor;
        }
        divisor += 1;
    }
    block
}
