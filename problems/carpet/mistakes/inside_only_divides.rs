//! WRONG: it is content when the yellow tiles make whole rows of the inner height.
//!
//! Those rows need not be as long as the inside is wide. For 18 brown and 6 yellow tiles it takes
//! 6 × 4, because 6 tiles make two rows. The carpet is 8 × 3.

pub fn solution(brown: i32, yellow: i32) -> Vec<i32> {
    let area = brown + yellow;

    // The mistake: the test should be `(area / height - 2) * (height - 2) == yellow`.
    let fits = |height: &i32| area % height == 0 && yellow % (height - 2) == 0;
    let height = (3..=area.isqrt()).rev().find(fits).unwrap_or(3);
    vec![area / height, height]
}
