//! 최소직사각형: lay every card with its long side across. The wallet must be as wide as the longest
//! side of all in any case, so that width hides each card's long side for free, and only the short
//! sides decide the height.
//!
//! Time O(n), memory O(1).

pub fn solution(sizes: Vec<Vec<i32>>) -> i32 {
    let mut width = 0;
    let mut height = 0;

    for card in &sizes {
        let long_side = card[0].max(card[1]);
        let short_side = card[0].min(card[1]);
        width = width.max(long_side);
        height = height.max(short_side);
    }
    width * height
}
