//! WRONG: it splits the text into words, and joins them with single spaces.
//!
//! Runs of spaces shrink to one, and the spaces at either end are lost.

pub fn solution(s: String) -> String {
    // The mistake: `split_whitespace` forgets how many spaces there were.
    let words: Vec<String> = s.split_whitespace().map(capitalise).collect();
    words.join(" ")
}

fn capitalise(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..].to_lowercase()
}
