//! TOO SLOW: it cuts a pair out of the string, and then looks for the next from the start.
//!
//! Both the search and the cut take O(n), and there may be 500,000 pairs.

pub fn solution(s: String) -> i32 {
    let mut letters = s.into_bytes();
    // The mistake: a cut makes a new pair only where it was made.
    while let Some(at) = letters.windows(2).position(|pair| pair[0] == pair[1]) {
        letters.drain(at..at + 2);
    }
    i32::from(letters.is_empty())
}
