//! 큰 수 만들기: all the results are equally long, so an earlier digit outweighs all that follow it.
//! While removals are left, a digit should therefore go whenever a larger one can take its place.
//!
//! Time O(n), since each digit is pushed once and popped at most once; memory O(n).

pub fn solution(number: String, k: i32) -> String {
    let mut removals = k as usize;
    let mut kept: Vec<char> = Vec::new();

    for digit in number.chars() {
        while removals > 0 && kept.last().is_some_and(|&last| last < digit) {
            kept.pop();
            removals -= 1;
        }
        kept.push(digit);
    }

    // If removals are left, the kept digits never rise, and the smallest are at the end.
    kept.truncate(kept.len() - removals);
    kept.into_iter().collect()
}
