//! 옹알이 (2): the four sounds start with different letters, so a word splits in at most one way.
//! Take sounds off its front, and remember the last one.
//!
//! Time O(n) for n letters in all; memory O(1).

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

pub fn solution(babbling: Vec<String>) -> i32 {
    babbling.iter().filter(|word| can_say(word)).count() as i32
}

fn can_say(word: &str) -> bool {
    let mut rest = word;
    let mut previous = "";
    while !rest.is_empty() {
        match SOUNDS.into_iter().find(|&sound| rest.starts_with(sound)) {
            Some(sound) if sound != previous => {
                rest = &rest[sound.len()..];
                previous = sound;
            }
            _ => return false,
        }
    }
    true
}
