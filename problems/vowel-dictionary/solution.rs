//! 모음 사전: the words that share a beginning stand together, and the size of that block depends
//! only on how long the beginning is. So each letter skips one whole block for each earlier vowel,
//! and then steps onto the first word of its own.
//!
//! Time and memory O(1): a word has at most five letters.

const VOWELS: &str = "AEIOU";

/// The words of one to five letters.
const ALL_WORDS: usize = 5 + 25 + 125 + 625 + 3125;

pub fn solution(word: String) -> i32 {
    let mut position = 0;
    // The words that begin with the letters read so far, and are longer.
    let mut longer_words = ALL_WORDS;

    for letter in word.chars() {
        let block = longer_words / VOWELS.len();
        let earlier_vowels = VOWELS.chars().take_while(|&vowel| vowel != letter).count();
        position += earlier_vowels * block + 1;
        longer_words = block - 1;
    }
    position as i32
}
