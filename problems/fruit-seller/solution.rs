//! 과일 장수: a box is worth its worst apple, so box the best together and leave the worst over.
//!
//! Time O(n log n) for the sort; memory O(1) besides the input.

pub fn solution(_k: i32, m: i32, mut score: Vec<i32>) -> i32 {
    score.sort_unstable();
    score.reverse();

    let box_size = m as usize;
    score.chunks_exact(box_size).map(|apples| apples[box_size - 1] * m).sum()
}
