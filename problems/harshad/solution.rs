//! 하샤드 수: write the number out, add up its digits, and see whether the sum divides it.
//!
//! Time and memory O(log x).

pub fn solution(x: i32) -> bool {
    let mut digit_sum = 0;
    for digit in x.to_string().chars() {
        digit_sum += digit.to_digit(10).unwrap() as i32;
    }
    x % digit_sum == 0
}
