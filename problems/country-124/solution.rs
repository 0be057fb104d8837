//! 124 나라의 숫자: this is base 3 with digits that are worth 1, 2 and 3, the last written as 4.
//! Taking 1 away before each division turns them into the usual remainders 0, 1 and 2.
//!
//! Time and memory O(log n).

const DIGITS: [char; 3] = ['1', '2', '4'];

pub fn solution(n: i32) -> String {
    let mut rest = n as usize;
    let mut digits = Vec::new();
    while rest > 0 {
        rest -= 1;
        digits.push(DIGITS[rest % 3]);
        rest /= 3;
    }
    digits.iter().rev().collect()
}
