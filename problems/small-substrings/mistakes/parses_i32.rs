//! WRONG: it reads the numbers as `i32`.
//!
//! That ends at about 2.1 billion. Beyond it `parse` returns an error, and `unwrap` panics.

pub fn solution(t: String, p: String) -> i32 {
    // The mistake: 18 digits need an `i64`.
    let bound: i32 = p.parse().unwrap();
    let mut count = 0;
    for start in 0..=t.len() - p.len() {
        let piece: i32 = t[start..start + p.len()].parse().unwrap();
        if piece <= bound {
            count += 1;
        }
    }
    count
}
