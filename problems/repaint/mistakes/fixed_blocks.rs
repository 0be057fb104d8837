//! WRONG: it cuts the wall into blocks of `m`, and counts those that need paint.
//!
//! A stroke may start anywhere. With m = 3, sections 3 and 5 lie in two blocks but take one stroke.

pub fn solution(_n: i32, m: i32, section: Vec<i32>) -> i32 {
    // The mistake: strokes start only at 1, m + 1, 2m + 1 and so on.
    let mut blocks: Vec<i32> = section.iter().map(|place| (place - 1) / m).collect();
    blocks.dedup();
    blocks.len() as i32
}
