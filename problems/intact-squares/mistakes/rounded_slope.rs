//! WRONG: it counts the squares under the cut with a floating-point slope.
//!
//! Where the cut passes exactly through a corner, its height may come out just under the whole
//! number, and a square is lost.

pub fn solution(w: i32, h: i32) -> i64 {
    // The mistake: most fractions have no exact `f64`.
    let slope = f64::from(h) / f64::from(w);
    let below: i64 = (0..w).map(|x| (slope * f64::from(x)) as i64).sum();
    2 * below
}
