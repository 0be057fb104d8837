//! WRONG: if it turns back, it does so at the longest stretch of A's.
//!
//! A shorter stretch near the start can save more, since less of the way is walked twice. In
//! "AAABBAAABBBB" the longest gives nothing, and going left all the way takes 9 moves, not 11.

pub fn solution(name: String) -> i32 {
    let letters = name.as_bytes();
    let steps = letters.iter().map(|&letter| usize::from(letter - b'A'));
    let changes: usize = steps.map(|upward| upward.min(26 - upward)).sum();

    let mut stops = vec![0];
    stops.extend((1..letters.len()).filter(|&place| letters[place] != b'A'));
    stops.push(letters.len());

    // The mistake: every gap between stops has to be tried.
    let gap = stops.windows(2).max_by_key(|gap| gap[1] - gap[0]).unwrap_or(&stops);
    let (rightward, leftward) = (gap[0], letters.len() - gap[1]);
    let moves = (rightward + leftward + rightward.min(leftward)).min(letters.len() - 1);
    (changes + moves) as i32
}
