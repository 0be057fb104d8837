//! 쿼드압축 후 개수 세기: follow the rule by recursion. A square of one value counts once, and any
//! other square is the sum of its four quarters.
//!
//! Time O(n² log n) for a side of n; memory O(log n).

pub fn solution(arr: Vec<Vec<i32>>) -> Vec<i32> {
    let mut counts = vec![0, 0];
    compress(&arr, 0, 0, arr.len(), &mut counts);
    counts
}

fn compress(arr: &[Vec<i32>], top: usize, left: usize, side: usize, counts: &mut [i32]) {
    if is_uniform(arr, top, left, side) {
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
