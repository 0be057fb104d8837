//! WRONG: it always goes to the nearest letter that still needs changing.
//!
//! In "ABBBAAAAABA" it goes 3 to the right and then 5 back. Going 2 to the left first, and then 5
//! to the right, saves a move.

pub fn solution(name: String) -> i32 {
    let length = name.len();
    let steps: Vec<usize> = name.bytes().map(|letter| usize::from(letter - b'A')).collect();
    let mut presses: usize = steps.iter().map(|&upward| upward.min(26 - upward)).sum();

    let distance = |a: usize, b: usize| a.abs_diff(b).min(length - a.abs_diff(b));
    let mut waiting: Vec<usize> = (0..length).filter(|&place| steps[place] > 0).collect();
    let mut cursor = 0;

    // The mistake: the nearest letter may lie on the side where the cursor should finish.
    while let Some(&nearest) = waiting.iter().min_by_key(|&&place| distance(cursor, place)) {
        presses += distance(cursor, nearest);
        cursor = nearest;
        waiting.retain(|&place| place != nearest);
    }
    presses as i32
}
