//! 생명 게임: a cell's next state depends only on its own 3×3 block, so look at the asked cells
//! alone and never build the next board. Try the eight directions, and skip those off the board.
//!
//! Time O(n), memory O(1) besides the answer.

const NEIGHBOURS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn solution(_n: i32, board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    position.iter().map(|cell| next_state(&board, cell[0] as usize, cell[1] as usize)).collect()
}

/// This is not Conway's rule.
fn next_state(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    match (board[row][col], live_neighbours(board, row, col)) {
        (1, 3 | 4) | (0, 2) => 1,
        _ => 0,
    }
}

fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let (height, width) = (board.len() as i32, board[0].len() as i32);
    let mut live = 0;
    for (down, right) in NEIGHBOURS {
        // Signed, so that a step over the top or the left edge gives -1 and no overflow.
        let (r, c) = (row as i32 + down, col as i32 + right);
        if 0 <= r && r < height && 0 <= c && c < width {
            live += board[r as usize][c as usize];
        }
    }
    live
}
