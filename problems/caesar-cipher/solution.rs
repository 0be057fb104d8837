//! 시저 암호: number the letters from 0 to 25, add `n`, and wrap around with the remainder by 26.
//!
//! Time and memory O(length).

pub fn solution(s: String, n: i32) -> String {
    let mut answer = String::new();
    for byte in s.bytes() {
        if byte == b' ' {
            answer.push(' ');
            continue;
        }
        let first = if byte.is_ascii_uppercase() { b'A' } else { b'a' };
        let place = (byte - first + n as u8) % 26;
        answer.push((first + place) as char);
    }
    answer
}
