//! WRONG: of the rectangles with the right area, it takes the one nearest to a square.
//!
//! That fits all three examples. But 18 brown and 6 yellow tiles are an 8 × 3 carpet, while 6 × 4
//! has 16 and 8.

pub fn solution(brown: i32, yellow: i32) -> Vec<i32> {
    let area = brown + yellow;

    // The mistake: nothing checks how the area divides into border and inside.
    let height = (3..=area.isqrt()).rev().find(|height| area % height == 0).unwrap_or(3);
    vec![area / height, height]
}
