//! WRONG: it puts the digits together in an `i32`.
//!
//! That holds ten digits at most, and an answer has up to 16.

pub fn solution(n: i32) -> String {
    written(n).to_string()
}

fn written(n: i32) -> i32 {
    if n == 0 {
        return 0;
    }
    // The mistake: this overflows long before n is at its limit.
    10 * written((n - 1) / 3) + [1, 2, 4][(n as usize - 1) % 3]
}
