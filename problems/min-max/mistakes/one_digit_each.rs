//! WRONG: it reads a character at a time, and takes each digit for a number.
//!
//! The examples have single digits only. "9 10" gives "0 9".

pub fn solution(s: String) -> String {
    let mut numbers = Vec::new();
    let mut sign = 1;
    for character in s.bytes() {
        match character {
            b'-' => sign = -1,
            b' ' => sign = 1,
            // The mistake: the number may go on in the next character.
            digit => numbers.push(sign * i32::from(digit - b'0')),
        }
    }
    numbers.sort_unstable();
    format!("{} {}", numbers[0], numbers[numbers.len() - 1])
}
