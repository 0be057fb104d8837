//! 땅따먹기: all that the next row needs to know of a path is the column where it ends. So keep the
//! best total for each of the four columns, and extend those row by row.
//!
//! Time O(rows), memory O(1).

pub fn solution(land: Vec<Vec<i32>>) -> i32 {
    let mut best = [0; 4];
    for row in &land {
        best = std::array::from_fn(|col| row[col] + best_outside(&best, col));
    }
    best.into_iter().fold(0, i32::max)
}

/// The best total among the paths that may step on `col` next.
fn best_outside(best: &[i32; 4], col: usize) -> i32 {
    (0..4).filter(|&other| other != col).map(|other| best[other]).fold(0, i32::max)
}
