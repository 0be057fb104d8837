//! WRONG: it takes a number for odd only when the remainder is 1.
//!
//! That works in Python. In Rust, `-3 % 2` is -1.

pub fn solution(num: i32) -> String {
    // The mistake: no negative number passes this test.
    let parity = if num % 2 == 1 { "Odd" } else { "Even" };
    parity.to_string()
}
