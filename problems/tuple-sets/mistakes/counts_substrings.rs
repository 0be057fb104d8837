//! WRONG: it counts a number by searching the text for its digits.
//!
//! The 1 is then found inside 11 too, and "{{11},{11,1}}" gives [1, 11].

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub fn solution(s: String) -> Vec<i32> {
    let different: BTreeSet<&str> = s.split(['{', '}', ',']).filter(|it| !it.is_empty()).collect();
    let mut numbers: Vec<&str> = different.into_iter().collect();
    // The mistake: a match may be a part of a longer number.
    numbers.sort_by_cached_key(|digits| Reverse(s.matches(digits).count()));
    numbers.iter().map(|digits| digits.parse().expect("only digits are left")).collect()
}
