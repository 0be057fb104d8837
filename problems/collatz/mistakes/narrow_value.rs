//! WRONG: it keeps the value in an `i32`.
//!
//! The start fits, but 3x + 1 can climb far past 2³¹ before it comes down.

pub fn solution(num: i32) -> i32 {
    // The mistake: no widening to i64.
    let mut value = num;
    for steps in 0..=500 {
        if value == 1 {
            return steps;
        }
        value = if value % 2 == 0 { value / 2 } else { 3 * value + 1 };
    }
    -1
}
