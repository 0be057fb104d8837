//! 땅따먹기: all that the next row needs to know of a path is the column where it ends. So keep the
//! best total for each of the four columns, and extend those row by row.
//!
//! Time O(rows), memory O(1).

pub fn solution(land: Vec<Vec<i32>>) -> i32 {
    let mut best = [0; 4];
    for row in &land {
        // A copy, so that no column builds on a total of its own row.
        let above = best;
        for col in 0..4 {
            best[col] = row[col] + best_outside(&above, col);
        }
    }
    best.into_iter().fold(0, i32::max)
}

/// The best total among the paths that may step on `col` next.
fn best_outside(totals: &[i32; 4], col: usize) -> i32 {
    let mut best = 0;
    for (other, &total) in totals.iter().enumerate() {
        if other != col {
            best = best.max(total);
        }
    }
    best
}
