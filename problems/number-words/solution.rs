//! 숫자 문자열과 영단어: replace each word by its digit, and parse what is left. No word hides inside
//! other words or across them, so the order of the replacements does not matter.
//!
//! Time O(n); memory O(n).

const WORDS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

pub fn solution(s: String) -> i32 {
    let mut digits = s;
    for (digit, word) in WORDS.iter().enumerate() {
        digits = digits.replace(word, &digit.to_string());
    }
    digits.parse().expect("only digits are left")
}
