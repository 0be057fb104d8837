//! WRONG: it takes the vowels to be four letters apart in the alphabet.
//!
//! A, E and I are, and rounding down saves O. But U comes out as 5 in place of 4, and no example
//! has a U.

const BLOCKS: [i32; 5] = [781, 156, 31, 6, 1];

pub fn solution(word: String) -> i32 {
    let mut position = 0;
    for (letter, block) in word.bytes().zip(BLOCKS) {
        // The mistake: the letter should be looked up in "AEIOU".
        let earlier_vowels = i32::from(letter - b'A') / 4;
        position += earlier_vowels * block + 1;
    }
    position
}
