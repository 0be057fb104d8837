//! JadenCase 문자열 만들기: a character opens a word when it is the first, or follows a space. Copy
//! the characters one by one, and the spaces stay just as they were.
//!
//! Time O(n); memory O(n) for the answer.

pub fn solution(s: String) -> String {
    let mut answer = String::new();
    let mut opens_word = true;
    for character in s.chars() {
        if opens_word {
            answer.push(character.to_ascii_uppercase());
        } else {
            answer.push(character.to_ascii_lowercase());
        }
        opens_word = character == ' ';
    }
    answer
}
