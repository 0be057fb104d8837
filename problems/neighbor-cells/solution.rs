//! 이웃한 칸: step to each of the four neighbours, and count those that are on the board and have the
//! same colour.
//!
//! Time O(1); memory O(1).

pub fn solution(board: Vec<Vec<String>>, h: i32, w: i32) -> i32 {
    let side = board.len() as i32;
    let colour = &board[h as usize][w as usize];

    let mut count = 0;
    for (dh, dw) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        // Still `i32`, so a step past the top or the left edge gives -1 and no panic.
        let (row, col) = (h + dh, w + dw);
        let is_inside = (0..side).contains(&row) && (0..side).contains(&col);
        if is_inside && board[row as usize][col as usize] == *colour {
            count += 1;
        }
    }
    count
}
