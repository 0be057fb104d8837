//! WRONG: it squares in `i32`, and widens only the result.
//!
//! d² overflows once d passes 46,340.

pub fn solution(k: i32, d: i32) -> i64 {
    let mut points = 0;
    for x in (0..=d).step_by(k as usize) {
        // The mistake: the conversion comes after the multiplication.
        let height = i64::from(d * d - x * x).isqrt();
        points += height / i64::from(k) + 1;
    }
    points
}
