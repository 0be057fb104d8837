//! WRONG: it shifts each word, and joins the words with one space.
//!
//! The examples have single spaces only. "a  b" must keep both of its own.

pub fn solution(s: String, n: i32) -> String {
    let shift = |byte: u8| {
        let first = if byte.is_ascii_uppercase() { b'A' } else { b'a' };
        (first + (byte - first + n as u8) % 26) as char
    };

    let mut words: Vec<String> = Vec::new();
    // The mistake: `split_whitespace` forgets how many spaces there were.
    for word in s.split_whitespace() {
        words.push(word.bytes().map(shift).collect());
    }
    words.join(" ")
}
