//! TOO SLOW: it compares each word with every other word.
//!
//! The answers are right, but 100,000 words make ten billion comparisons.

pub fn solution(words: Vec<String>) -> i32 {
    let mut total = 0;
    for (index, word) in words.iter().enumerate() {
        let mut most_shared = 0;
        // The mistake: this loop makes the whole O(n²).
        for other in words[..index].iter().chain(&words[index + 1..]) {
            let shared = word.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
            most_shared = most_shared.max(shared);
        }
        total += word.len().min(most_shared + 1);
    }
    total as i32
}
