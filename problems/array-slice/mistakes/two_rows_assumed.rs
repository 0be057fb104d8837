//! WRONG: it joins the end of the first row, the rows between, and the start of the last row.
//!
//! When `left` and `right` lie in one row, that row is used twice.

pub fn solution(n: i32, left: i64, right: i64) -> Vec<i32> {
    let side = i64::from(n);
    let cell = |row: i64, col: i64| row.max(col) as i32 + 1;
    let (first_row, last_row) = (left / side, right / side);

    // The mistake: the slice may end before its first row does.
    let mut slice: Vec<i32> = (left % side..side).map(|col| cell(first_row, col)).collect();
    for row in first_row + 1..last_row {
        slice.extend((0..side).map(|col| cell(row, col)));
    }
    slice.extend((0..=right % side).map(|col| cell(last_row, col)));
    slice
}
