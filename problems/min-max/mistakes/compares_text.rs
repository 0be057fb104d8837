//! WRONG: it compares the words without turning them into numbers.
//!
//! As text, "10" comes before "9", and "-1" before "-4".

pub fn solution(s: String) -> String {
    let mut words: Vec<&str> = s.split(' ').collect();
    // The mistake: this is dictionary order.
    words.sort_unstable();
    format!("{} {}", words[0], words[words.len() - 1])
}
