//! 혼자서 하는 틱택토: O starts, so it has as many marks as X or one more, and that tells who moved
//! last. A line ends the game, so the other player cannot have one.
//!
//! Time O(1); memory O(1).

/// The rows, columns and diagonals, with the cells numbered row by row.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn solution(board: Vec<String>) -> i32 {
    let cells: Vec<char> = board.concat().chars().collect();
    let count = |mark| cells.iter().filter(|&&cell| cell == mark).count() as i32;
    let is_possible = match count('O') - count('X') {
        // X moved last, or nobody has moved.
        0 => !has_line(&cells, 'O'),
        // O moved last.
        1 => !has_line(&cells, 'X'),
        _ => false,
    };
    i32::from(is_possible)
}

fn has_line(cells: &[char], mark: char) -> bool {
    LINES.iter().any(|line| line.iter().all(|&cell| cells[cell] == mark))
}
