//! 이상한 문자 만들기: walk the letters, switching case after each. A space starts a new word.
//!
//! Time and memory O(n).

pub fn solution(s: String) -> String {
    let mut answer = String::new();
    let mut wants_capital = true;
    for letter in s.chars() {
        if wants_capital {
            answer.push(letter.to_ascii_uppercase());
        } else {
            answer.push(letter.to_ascii_lowercase());
        }
        wants_capital = letter == ' ' || !wants_capital;
    }
    answer
}
