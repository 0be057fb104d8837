//! WRONG: it handles wide cards and tall cards, and a square one is neither.
//!
//! No example has a square. [[9, 1], [5, 5]] needs 9 × 5, and gets 9 × 1.

pub fn solution(sizes: Vec<Vec<i32>>) -> i32 {
    let mut width = 0;
    let mut height = 0;

    for card in &sizes {
        if card[0] > card[1] {
            width = width.max(card[0]);
            height = height.max(card[1]);
        }
        // The mistake: this should be the `else` of the test above.
        if card[0] < card[1] {
            width = width.max(card[1]);
            height = height.max(card[0]);
        }
    }
    width * height
}
