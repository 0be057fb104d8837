//! TOO SLOW: it moves each item of the border for each rotation.
//!
//! That earns the accuracy points. But a matrix of 2 × 50,000 is all border, and there can be
//! 100,000 rotations.

pub fn solution(mut rc: Vec<Vec<i32>>, operations: Vec<String>) -> Vec<Vec<i32>> {
    let (last_row, last_col) = (rc.len() - 1, rc[0].len() - 1);
    let mut border = Vec::new();
    border.extend((0..last_col).map(|col| (0, col)));
    border.extend((0..last_row).map(|row| (row, last_col)));
    border.extend((1..=last_col).rev().map(|col| (last_row, col)));
    border.extend((1..=last_row).rev().map(|row| (row, 0)));

    for operation in &operations {
        if operation == "ShiftRow" {
            rc.rotate_right(1);
            continue;
        }
        // The mistake: each side keeps its order, so only the four corners need to change hands.
        let mut carried = rc[1][0];
        for &(row, col) in &border {
            std::mem::swap(&mut rc[row][col], &mut carried);
        }
    }
    rc
}
