//! 바탕화면 정리: the smallest rectangle reaches just to the outermost file on each side. The file in
//! cell (row, col) covers the square from (row, col) to (row + 1, col + 1).
//!
//! Time O(rows × cols); memory O(1).

pub fn solution(wallpaper: Vec<String>) -> Vec<i32> {
    let (mut top, mut left) = (usize::MAX, usize::MAX);
    let (mut bottom, mut right) = (0, 0);

    for (row, line) in wallpaper.iter().enumerate() {
        for (col, cell) in line.chars().enumerate() {
            if cell == '#' {
                top = top.min(row);
                left = left.min(col);
                bottom = bottom.max(row + 1);
                right = right.max(col + 1);
            }
        }
    }
    vec![top as i32, left as i32, bottom as i32, right as i32]
}
