//! SLOW, BUT ACCEPTED: its memo takes 0 to mean "not worked out yet".
//!
//! The cells may be 0 too. In a triangle of zeros nothing is ever remembered, and the search
//! follows all 2⁴⁹⁹ paths.

pub fn solution(triangle: Vec<Vec<i32>>) -> i32 {
    let mut memo = vec![vec![0; triangle.len()]; triangle.len()];
    best_from(&triangle, &mut memo, 0, 0)
}

fn best_from(triangle: &[Vec<i32>], memo: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    if row == triangle.len() {
        return 0;
    }
    // The mistake: a real answer doubles as the mark for a missing one.
    if memo[row][col] == 0 {
        let left = best_from(triangle, memo, row + 1, col);
        let right = best_from(triangle, memo, row + 1, col + 1);
        memo[row][col] = triangle[row][col] + left.max(right);
    }
    memo[row][col]
}
