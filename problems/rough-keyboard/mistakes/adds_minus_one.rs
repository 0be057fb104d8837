//! WRONG: a letter that no key has adds -1 to the sum.
//!
//! The whole target should be -1. In the examples, the one such target has a single letter.

pub fn solution(keymap: Vec<String>, targets: Vec<String>) -> Vec<i32> {
    let presses = |letter: char| {
        let place = keymap.iter().filter_map(|key| key.find(letter)).min();
        place.map_or(-1, |place| place as i32 + 1)
    };
    // The mistake: -1 is summed like any other count.
    targets.iter().map(|target| target.chars().map(presses).sum()).collect()
}
