//! WRONG: each answer is written back to the board. "The cell changes" reads like an assignment,
//! but all cells change at once, so every query must see the first generation.
//!
//! `judge stress --seed 1` found the board 010/100/000, asked twice at [0, 0]. The answer is [1,
//! 1]; this returns [1, 0].

pub fn solution(_n: i32, mut board: Vec<Vec<i32>>, position: Vec<Vec<i32>>) -> Vec<i32> {
    let mut answer = Vec::new();
    for cell in position {
        let (row, col) = (cell[0] as usize, cell[1] as usize);
        let rows = row.saturating_sub(1)..board.len().min(row + 2);
        let cols = col.saturating_sub(1)..board[0].len().min(col + 2);
        let block: i32 = board[rows].iter().flat_map(|line| &line[cols.clone()]).sum();
        let state = board[row][col];
        // The mistake.
        board[row][col] = i32::from(matches!((state, block - state), (1, 3 | 4) | (0, 2)));
        answer.push(board[row][col]);
    }
    answer
}
