//! WRONG: it tries turning back, but only after going right.
//!
//! In "AABAAAAAB" that takes 2 moves to the right and 3 back. Going left first takes 1 and 3.

pub fn solution(name: String) -> i32 {
    let letters = name.as_bytes();
    let length = letters.len();
    let mut changes = 0;
    let mut moves = length - 1;

    for (place, &letter) in letters.iter().enumerate() {
        let upward = usize::from(letter - b'A');
        changes += upward.min(26 - upward);

        let next = (place + 1..length).find(|&later| letters[later] != b'A').unwrap_or(length);
        let way_back = if next == length { 0 } else { place + (length - next) };
        // The mistake: `2 * (length - next) + place` has to be tried too.
        moves = moves.min(place + way_back);
    }
    (changes + moves) as i32
}
