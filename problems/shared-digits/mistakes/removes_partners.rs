//! TOO SLOW: for each digit of `x`, it finds a partner in `y` and removes it.
//!
//! The answer is right. But each of three million removals shifts the rest of `y`.

pub fn solution(x: String, mut y: String) -> String {
    let mut shared = Vec::new();
    for digit in x.chars() {
        // The mistake: `find` and `remove` each take O(length).
        if let Some(index) = y.find(digit) {
            shared.push(y.remove(index));
        }
    }
    shared.sort();

    match shared.last() {
        None => "-1".to_string(),
        Some('0') => "0".to_string(),
        Some(_) => shared.iter().rev().collect(),
    }
}
