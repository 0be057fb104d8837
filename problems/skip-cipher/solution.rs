//! 둘만의 암호: leave the skipped letters out of the alphabet. In what remains, the rule is a plain
//! shift that wraps around.
//!
//! Time O(26 × length); memory O(length).

pub fn solution(s: String, skip: String, index: i32) -> String {
    let alphabet: Vec<char> = ('a'..='z').filter(|&letter| !skip.contains(letter)).collect();

    let mut answer = String::new();
    for letter in s.chars() {
        let place = alphabet.iter().position(|&other| other == letter).unwrap();
        answer.push(alphabet[(place + index as usize) % alphabet.len()]);
    }
    answer
}
