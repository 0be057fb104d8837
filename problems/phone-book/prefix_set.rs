//! 전화번호 목록, with a set: a number has up to a million others to compare with, but at most 19
//! shorter prefixes. So look each of those up.
//!
//! Expected time O(n · L²) for n numbers of up to L digits, as hashing reads a prefix; memory O(n).

use std::collections::HashSet;

pub fn solution(phone_book: Vec<String>) -> bool {
    let numbers: HashSet<&str> = phone_book.iter().map(String::as_str).collect();

    for number in &phone_book {
        // The whole number is left out, since it would find itself.
        if (1..number.len()).any(|length| numbers.contains(&number[..length])) {
            return false;
        }
    }
    true
}
