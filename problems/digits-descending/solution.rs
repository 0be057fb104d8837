//! 정수 내림차순으로 배치하기: turn the number into its digits, sort them, and read them back from the
//! largest.
//!
//! Time O(d log d) for d digits; memory O(d).

pub fn solution(n: i64) -> i64 {
    let mut digits: Vec<char> = n.to_string().chars().collect();
    digits.sort();
    let descending: String = digits.iter().rev().collect();
    descending.parse().unwrap()
}
