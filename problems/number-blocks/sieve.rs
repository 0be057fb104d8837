//! 숫자 블록, turned round: take each small divisor, and visit only its multiples in the stretch.
//! This is a segmented sieve, and never tries a divisor that does not divide.
//!
//! Time O(√end + w log end) for w places; memory O(w).

const LAST_BLOCK: i64 = 10_000_000;

pub fn solution(begin: i64, end: i64) -> Vec<i32> {
    let mut blocks: Vec<i32> = (begin..=end).map(|place| if place == 1 { 0 } else { 1 }).collect();
    for divisor in 2..=end.isqrt() {
        // Below its square, a divisor is the larger of its pair, and was met as a partner.
        let first_partner = ((begin + divisor - 1) / divisor).max(divisor);
        for partner in first_partner..=end / divisor {
            let block = if partner <= LAST_BLOCK { partner } else { divisor };
            let index = (divisor * partner - begin) as usize;
            blocks[index] = blocks[index].max(block as i32);
        }
    }
    blocks
}
