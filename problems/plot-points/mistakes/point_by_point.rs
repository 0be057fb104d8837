//! TOO SLOW: it tests the points one by one.
//!
//! With k = 1 and d = 1,000,000 there are 10¹² of them to test.

pub fn solution(k: i32, d: i32) -> i64 {
    let d = i64::from(d);
    let mut points = 0;
    for x in (0..=d).step_by(k as usize) {
        // The mistake: a column's count can be worked out without this loop.
        for y in (0..=d).step_by(k as usize) {
            if x * x + y * y <= d * d {
                points += 1;
            }
        }
    }
    points
}
