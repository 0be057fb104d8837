//! TOO SLOW: it tests every point of a quarter of the plane.
//!
//! A radius of 1,000,000 makes that a trillion points.

pub fn solution(r1: i32, r2: i32) -> i64 {
    let (r1, r2) = (i64::from(r1), i64::from(r2));
    let mut quarter = 0;
    for x in 1..=r2 {
        // The mistake: the two ends of the stretch are enough to count it.
        for y in 0..=r2 {
            if (r1 * r1..=r2 * r2).contains(&(x * x + y * y)) {
                quarter += 1;
            }
        }
    }
    4 * quarter
}
