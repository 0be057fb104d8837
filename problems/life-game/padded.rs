//! 생명 게임 with a frame of zeros: on the framed board every cell has all eight neighbours, so
//! nothing checks a bound. Cell (r, c) moves to (r + 1, c + 1), and its block starts at (r, c).
//!
//! Time O(rows × cols + n), memory O(rows × cols).

pub fn solution(_n: i32, board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    let framed = with_frame(&board);
    position.iter().map(|cell| next_state(&framed, cell[0] as usize, cell[1] as usize)).collect()
}

fn with_frame(board: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let width = board[0].len();
    let mut framed = vec![vec![0; width + 2]; board.len() + 2];
    for (row, line) in board.iter().enumerate() {
        framed[row + 1][1..=width].copy_from_slice(line);
    }
    framed
}

fn next_state(framed: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let block: i32 = framed[row..row + 3].iter().flat_map(|line| &line[col..col + 3]).sum();
    // The sum includes the centre, so a live cell's "3 or 4" becomes "4 or 5".
    match (framed[row + 1][col + 1], block) {
        (1, 4 | 5) | (0, 2) => 1,
        _ => 0,
    }
}
