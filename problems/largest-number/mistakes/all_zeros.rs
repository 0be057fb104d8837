//! WRONG: zeros are joined like any digits. Finding the right order feels like the whole problem,
//! and neither example has a zero on its own.
//!
//! `judge stress --seed 1` found [0, 0]. The answer is "0"; this returns "00".

pub fn solution(numbers: Vec<i32>) -> String {
    let mut texts: Vec<String> = numbers.iter().map(i32::to_string).collect();
    texts.sort_unstable_by(|a, b| b.bytes().chain(a.bytes()).cmp(a.bytes().chain(b.bytes())));
    texts.concat()
}
