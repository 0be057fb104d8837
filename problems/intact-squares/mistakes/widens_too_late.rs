//! WRONG: it works in `i32`, and widens only the result.
//!
//! The area overflows once both sides pass 46,340.

pub fn solution(w: i32, h: i32) -> i64 {
    // The mistake: `w * h` is still an `i32`.
    i64::from(w * h - (w + h - gcd(w, h)))
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
