//! 두 정수 사이의 합: the first and the last number add up to `a + b`, and so do the second and the
//! second to last. So twice the sum is `a + b` times the count, whichever end is the greater.
//!
//! Time O(1); memory O(1).

pub fn solution(a: i32, b: i32) -> i64 {
    let (a, b) = (i64::from(a), i64::from(b));
    let count = (a - b).abs() + 1;
    (a + b) * count / 2
}
