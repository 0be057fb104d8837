//! WRONG: it notes the best sum while it fills the rows under the top.
//!
//! A triangle of height 1 has no such rows, so it answers 0.

pub fn solution(mut triangle: Vec<Vec<i32>>) -> i32 {
    // The mistake: the top by itself is a path too.
    let mut best = 0;
    for row in 1..triangle.len() {
        for col in 0..=row {
            let left = if col > 0 { triangle[row - 1][col - 1] } else { 0 };
            let right = if col < row { triangle[row - 1][col] } else { 0 };
            triangle[row][col] += left.max(right);
            best = best.max(triangle[row][col]);
        }
    }
    best
}
