//! 두 원 사이의 정수 쌍: count the points with x ≥ 1 and y ≥ 0, since four turns of that quarter
//! cover the ring exactly once. For each x, the points are one stretch of y, and a square root
//! gives each of its ends.
//!
//! Time O(r2); memory O(1).

pub fn solution(r1: i32, r2: i32) -> i64 {
    let (r1, r2) = (i64::from(r1), i64::from(r2));
    let mut quarter = 0;
    for x in 1..=r2 {
        let highest = (r2 * r2 - x * x).isqrt();
        // One above the last point that is strictly inside the small circle.
        let lowest = if x < r1 { (r1 * r1 - x * x - 1).isqrt() + 1 } else { 0 };
        quarter += highest - lowest + 1;
    }
    4 * quarter
}
