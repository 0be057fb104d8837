//! WRONG: it scales the picture down by k, and rounds the radius down.
//!
//! With k = 2 and d = 3 the radius is 1.5, which reaches (1, 1). A radius of 1 does not.

pub fn solution(k: i32, d: i32) -> i64 {
    // The mistake: the fraction of d / k matters away from the axes.
    let radius = i64::from(d / k);
    (0..=radius).map(|x| (radius * radius - x * x).isqrt() + 1).sum()
}
