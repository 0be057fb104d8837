//! WRONG: it takes the best allowed cell of each row, which may bar a far better cell below.
//!
//! On [[1, 1, 1, 2], [1, 1, 1, 9]] it takes 2 and then 1. The answer is 1 + 9.

pub fn solution(land: Vec<Vec<i32>>) -> i32 {
    let mut total = 0;
    let mut last_col = None;
    for row in &land {
        // The mistake: this choice is never taken back.
        last_col = (0..4).filter(|&col| Some(col) != last_col).max_by_key(|&col| row[col]);
        total += last_col.map_or(0, |col| row[col]);
    }
    total
}
