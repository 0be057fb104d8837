//! WRONG: it replaces each word only where `find` meets it first.
//!
//! In "oneone" the second word stays, and the parse fails.

const WORDS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

pub fn solution(s: String) -> i32 {
    let mut digits = s;
    for (digit, word) in WORDS.iter().enumerate() {
        // The mistake: a word may occur several times.
        if let Some(start) = digits.find(word) {
            digits.replace_range(start..start + word.len(), &digit.to_string());
        }
    }
    digits.parse().expect("only digits are left")
}
