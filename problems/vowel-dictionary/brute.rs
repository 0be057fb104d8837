//! 모음 사전 by writing out the dictionary. Each word is followed by all that begin with it, so a
//! depth-first search lists them in order, with nothing to sort.
//!
//! Time and memory: the 3,905 words.

pub fn solution(word: String) -> i32 {
    let mut dictionary = Vec::new();
    list_from(String::new(), &mut dictionary);

    // The empty word stands at index 0, so an index is a position counted from 1.
    dictionary.iter().position(|entry| *entry == word).unwrap_or(0) as i32
}

fn list_from(beginning: String, dictionary: &mut Vec<String>) {
    dictionary.push(beginning.clone());
    if beginning.len() < 5 {
        for vowel in ["A", "E", "I", "O", "U"] {
            list_from(beginning.clone() + vowel, dictionary);
        }
    }
}
