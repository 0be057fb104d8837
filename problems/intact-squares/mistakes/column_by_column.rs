//! SLOW, BUT ACCEPTED: it counts the squares under the cut one column at a time.
//!
//! That is up to 100 million divisions, where Euclid's algorithm needs fewer than 40.

pub fn solution(w: i32, h: i32) -> i64 {
    let (w, h) = (i64::from(w), i64::from(h));
    // The mistake: this sum has a closed form.
    let below: i64 = (0..w).map(|x| h * x / w).sum();
    2 * below
}
