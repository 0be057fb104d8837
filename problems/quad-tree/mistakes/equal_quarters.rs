//! WRONG: it merges four quarters whenever their counts are equal.
//!
//! The quarters of a 4 × 4 chessboard each give [2, 2], yet nothing there can be compressed.

pub fn solution(arr: Vec<Vec<i32>>) -> Vec<i32> {
    compress(&arr, 0, 0, arr.len()).to_vec()
}

fn compress(arr: &[Vec<i32>], top: usize, left: usize, side: usize) -> [i32; 2] {
    if side == 1 {
        return [1 - arr[top][left], arr[top][left]];
    }
    let half = side / 2;
    let corners = [(top, left), (top, left + half), (top + half, left), (top + half, left + half)];
    let quarters = corners.map(|(row, col)| compress(arr, row, col, half));
    // The mistake: they must also be single numbers, [1, 0] or [0, 1].
    if quarters.iter().all(|&quarter| quarter == quarters[0]) {
        return quarters[0];
    }
    [0, 1].map(|value| quarters.iter().map(|quarter| quarter[value]).sum())
}
