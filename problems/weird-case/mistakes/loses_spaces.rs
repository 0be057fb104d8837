//! WRONG: it splits on whitespace, and joins the words with one space each.
//!
//! Runs of spaces, and those at the ends, are lost. The example has neither.

pub fn solution(s: String) -> String {
    let mut words = Vec::new();
    // The mistake: `split_whitespace()` in place of `split(' ')`.
    for word in s.split_whitespace() {
        let mut letters: Vec<char> = word.to_ascii_lowercase().chars().collect();
        for letter in letters.iter_mut().step_by(2) {
            letter.make_ascii_uppercase();
        }
        words.push(String::from_iter(letters));
    }
    words.join(" ")
}
