//! 조이스틱: changing letters and moving the cursor are separate costs. The cursor has to visit every
//! letter that is not A, so all that it can leave out is one stretch of A's. For each stretch, it
//! covers one side, comes back to the start, and ends on the other side.
//!
//! Time O(n), memory O(n).

pub fn solution(name: String) -> i32 {
    let letters = name.as_bytes();
    let changes: usize = letters.iter().map(|&letter| presses_for(letter)).sum();

    // The start is a stop whatever its letter. On the ring, it also comes after the last place.
    let mut stops = vec![0];
    stops.extend((1..letters.len()).filter(|&place| letters[place] != b'A'));
    stops.push(letters.len());

    let mut moves = usize::MAX;
    for gap in stops.windows(2) {
        let rightward = gap[0];
        let leftward = letters.len() - gap[1];
        // The side that is visited first is walked twice, so it should be the shorter one.
        moves = moves.min(rightward + leftward + rightward.min(leftward));
    }
    (changes + moves) as i32
}

/// Up from A, or down through Z.
fn presses_for(letter: u8) -> usize {
    let upward = usize::from(letter - b'A');
    upward.min(26 - upward)
}
