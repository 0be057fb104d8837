//! WRONG: it asks whether an `f32` root is a whole number.
//!
//! An `f32` has about seven digits, so the neighbours of a large square round to a whole root too.

pub fn solution(n: i64) -> i64 {
    // The mistake: too few digits for n.
    let root = (n as f32).sqrt();
    if root.fract() == 0.0 {
        (root as i64 + 1).pow(2)
    } else {
        -1
    }
}
