//! TOO SLOW: k times, it looks for the first digit that is below the next, and removes it.
//!
//! Those are the right digits. But each search starts from the front, and each `remove` shifts all
//! that follows, so the time is O(n × k).

pub fn solution(number: String, k: i32) -> String {
    let mut digits: Vec<char> = number.chars().collect();
    for _ in 0..k {
        // The mistake: between them, these two lines go over the whole number for each removal.
        let first_rise = digits.windows(2).position(|pair| pair[0] < pair[1]);
        digits.remove(first_rise.unwrap_or(digits.len() - 1));
    }
    digits.into_iter().collect()
}
