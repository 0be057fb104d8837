//! WRONG: it cuts the whole array into quarters before it looks at it.
//!
//! An array of one value then counts four times.

pub fn solution(arr: Vec<Vec<i32>>) -> Vec<i32> {
    let mut counts = vec![0, 0];
    compress(&arr, 0, 0, arr.len(), &mut counts);
    counts
}

fn compress(arr: &[Vec<i32>], top: usize, left: usize, side: usize, counts: &mut [i32]) {
    // The mistake: the whole array can be compressed too.
    if side == 1 || (side < arr.len() && is_uniform(arr, top, left, side)) {
        counts[arr[top][left] as usize] += 1;
        return;
    }
    let half = side / 2;
    for row in [top, top + half] {
        for col in [left, left + half] {
            compress(arr, row, col, half, counts);
        }
    }
}

fn is_uniform(arr: &[Vec<i32>], top: usize, left: usize, side: usize) -> bool {
    let first = arr[top][left];
    arr[top..top + side].iter().all(|row| row[left..left + side].iter().all(|&cell| cell == first))
}
