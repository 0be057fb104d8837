//! 핸드폰 번호 가리기: one star for each digit but the last four, and then those four.
//!
//! Time O(n); memory O(n).

pub fn solution(phone_number: String) -> String {
    let hidden = phone_number.len() - 4;
    "*".repeat(hidden) + &phone_number[hidden..]
}
