//! 압축: grow the current word one letter at a time. When the next letter would make a word that the
//! dictionary lacks, put out the current word's number, add the longer word, and start anew.
//!
//! Time O(n√n), since no word grows beyond about √(2n) letters; memory O(n).

use std::collections::HashMap;

pub fn solution(msg: String) -> Vec<i32> {
    let mut dictionary: HashMap<String, i32> = HashMap::new();
    for (letter, number) in ('A'..='Z').zip(1..) {
        dictionary.insert(letter.to_string(), number);
    }

    let mut output = Vec::new();
    let mut word = String::new();
    for letter in msg.chars() {
        let longer = format!("{word}{letter}");
        if dictionary.contains_key(&longer) {
            word = longer;
        } else {
            output.push(dictionary[&word]);
            dictionary.insert(longer, dictionary.len() as i32 + 1);
            word = letter.to_string();
        }
    }
    // No letter follows the last word, so the loop has not put it out.
    output.push(dictionary[&word]);
    output
}
