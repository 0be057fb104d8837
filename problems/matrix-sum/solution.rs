//! 행렬의 덧셈: add each cell of the second matrix onto the same cell of the first.
//!
//! Time O(rows × columns); memory O(1) besides the input.

pub fn solution(mut arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    for (row, other_row) in arr1.iter_mut().zip(&arr2) {
        for (cell, other) in row.iter_mut().zip(other_row) {
            *cell += other;
        }
    }
    arr1
}
