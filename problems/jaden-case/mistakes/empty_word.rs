//! WRONG: it takes the first character of every piece between spaces.
//!
//! Between two spaces in a row the piece is empty, and slicing it panics.

pub fn solution(s: String) -> String {
    let words: Vec<String> = s.split(' ').map(capitalise).collect();
    words.join(" ")
}

fn capitalise(word: &str) -> String {
    // The mistake: `word` may be empty.
    word[..1].to_uppercase() + &word[1..].to_lowercase()
}
