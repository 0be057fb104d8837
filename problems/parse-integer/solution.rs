//! 문자열을 정수로 바꾸기: `parse` reads a sign of either kind, and then the digits.
//!
//! Time O(n); memory O(1).

pub fn solution(s: String) -> i32 {
    // The return type tells `parse` what to make.
    s.parse().unwrap()
}
