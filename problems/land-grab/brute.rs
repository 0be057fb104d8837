//! 땅따먹기 by trying every path.
//!
//! Time O(3 ^ rows), memory O(rows).

pub fn solution(land: Vec<Vec<i32>>) -> i32 {
    best_total(&land, None)
}

fn best_total(rows: &[Vec<i32>], last_col: Option<usize>) -> i32 {
    let Some((row, rest)) = rows.split_first() else {
        return 0;
    };

    let mut best = 0;
    for (col, score) in row.iter().enumerate() {
        if Some(col) != last_col {
            best = best.max(score + best_total(rest, Some(col)));
        }
    }
    best
}
