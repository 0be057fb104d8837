//! WRONG: it starts the wallet at the size of the first card, as that card is given.
//!
//! Every example begins with a card that lies on its long side. With [[1, 9], [9, 1]] the wallet
//! grows to 9 × 9, though 9 × 1 holds both.

pub fn solution(sizes: Vec<Vec<i32>>) -> i32 {
    // The mistake: the first card needs turning just as the others do.
    let mut width = sizes[0][0];
    let mut height = sizes[0][1];

    for card in &sizes[1..] {
        width = width.max(card[0].max(card[1]));
        height = height.max(card[0].min(card[1]));
    }
    width * height
}
