//! WRONG: past the end of the alphabet, it subtracts the length once.
//!
//! With ten letters skipped, 16 remain, and 20 steps from the last of them pass the end twice.

pub fn solution(s: String, skip: String, index: i32) -> String {
    let alphabet: Vec<char> = ('a'..='z').filter(|&letter| !skip.contains(letter)).collect();

    let mut answer = String::new();
    for letter in s.chars() {
        let mut place = alphabet.iter().position(|&other| other == letter).unwrap();
        place += index as usize;
        // The mistake: this needs `while`, or `%`.
        if place >= alphabet.len() {
            place -= alphabet.len();
        }
        answer.push(alphabet[place]);
    }
    answer
}
