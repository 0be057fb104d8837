//! WRONG: it takes the small disc from the large one, and puts back only the four points on the
//! axes.
//!
//! The small circle may pass through other points, such as (3, 4) when its radius is 5.

pub fn solution(r1: i32, r2: i32) -> i64 {
    // The mistake: there may be more than 4 points on the small circle.
    points_within(i64::from(r2)) - points_within(i64::from(r1)) + 4
}

fn points_within(radius: i64) -> i64 {
    let quarter: i64 = (1..=radius).map(|x| (radius * radius - x * x).isqrt() + 1).sum();
    4 * quarter + 1
}
