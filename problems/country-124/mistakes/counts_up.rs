//! TOO SLOW: it counts up until it has met n numbers that have only the digits 1, 2 and 4.
//!
//! An answer has up to 16 digits, so that is over 10¹⁵ numbers to look at.

pub fn solution(n: i32) -> String {
    let mut number = 0;
    let mut found = 0;
    // The mistake: the digits follow from n, with no search.
    while found < n {
        number += 1;
        if has_allowed_digits(number) {
            found += 1;
        }
    }
    number.to_string()
}

fn has_allowed_digits(mut number: u64) -> bool {
    while matches!(number % 10, 1 | 2 | 4) {
        number /= 10;
    }
    number == 0
}
