//! TOO SLOW: it compares every pair of numbers.
//!
//! A book with no prefix allows no early return, and a million numbers make 5 × 10¹¹ pairs.

pub fn solution(phone_book: Vec<String>) -> bool {
    for (index, first) in phone_book.iter().enumerate() {
        // The mistake: a pass over the rest of the book for each number.
        for second in &phone_book[index + 1..] {
            if first.starts_with(second) || second.starts_with(first) {
                return false;
            }
        }
    }
    true
}
