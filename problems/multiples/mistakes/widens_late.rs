//! WRONG: it multiplies first, and widens afterwards.
//!
//! With x = 10,000,000, the 215th number no longer fits an `i32`.

pub fn solution(x: i32, n: i32) -> Vec<i64> {
    // The mistake: `x * place` is an `i32`.
    (1..=n).map(|place| (x * place) as i64).collect()
}
