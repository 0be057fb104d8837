//! 덧칠하기: the leftmost bare section needs a stroke, and one that starts there reaches furthest.
//!
//! Time O(k) for k sections to paint; memory O(1).

// A stroke that would pass the end of the wall can slide back, so the wall's length does not matter.
pub fn solution(_n: i32, m: i32, section: Vec<i32>) -> i32 {
    let mut strokes = 0;
    let mut painted_to = 0;
    for place in section {
        if place > painted_to {
            strokes += 1;
            painted_to = place + m - 1;
        }
    }
    strokes
}
