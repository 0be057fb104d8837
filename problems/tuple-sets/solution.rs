//! 튜플: the first element is in all n sets, the second in n - 1 of them, and the last in one. So
//! how often a number occurs tells its place, and the braces do not matter.
//!
//! Time O(L) for a text of length L; memory O(n).

use std::collections::HashMap;

pub fn solution(s: String) -> Vec<i32> {
    let mut counts: HashMap<i32, usize> = HashMap::new();
    for digits in s.split(['{', '}', ',']).filter(|piece| !piece.is_empty()) {
        let number = digits.parse().expect("only digits are left");
        *counts.entry(number).or_default() += 1;
    }

    let length = counts.len();
    let mut tuple = vec![0; length];
    for (number, count) in counts {
        tuple[length - count] = number;
    }
    tuple
}
