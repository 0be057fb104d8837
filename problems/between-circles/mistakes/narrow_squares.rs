//! WRONG: it squares the radii as `i32`.
//!
//! That overflows once a radius passes 46,340.

pub fn solution(r1: i32, r2: i32) -> i64 {
    let mut quarter = 0;
    for x in 1..=r2 {
        // The mistake: the squares are made before anything is widened.
        let highest = f64::from(r2 * r2 - x * x).sqrt().floor() as i64;
        let lowest = if x < r1 { f64::from(r1 * r1 - x * x).sqrt().ceil() as i64 } else { 0 };
        quarter += highest - lowest + 1;
    }
    4 * quarter
}
