//! 짝수와 홀수: a number is even when 2 divides it. The test against 0 holds for negative numbers too.
//!
//! Time and memory O(1).

pub fn solution(num: i32) -> String {
    let parity = if num % 2 == 0 { "Even" } else { "Odd" };
    parity.to_string()
}
