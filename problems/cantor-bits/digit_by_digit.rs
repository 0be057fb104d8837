//! 유사 칸토어 비트열, one bit at a time: the base-5 digits of a position, counted from 0, say which of
//! the five parts it lies in at each level. The bit is 1 unless some digit is 2, the middle.
//!
//! Time O((r − l) × n), which the limit on the range allows; memory O(1).

pub fn solution(_n: i32, l: i64, r: i64) -> i32 {
    (l - 1..r).filter(|&position| is_one(position)).count() as i32
}

fn is_one(mut position: i64) -> bool {
    while position > 0 {
        if position % 5 == 2 {
            return false;
        }
        position /= 5;
    }
    true
}
