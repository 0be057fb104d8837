//! WRONG: it takes two winners as the only sign that play went on too long.
//!
//! In ["OOO", "XX.", "..X"] only O has a line, yet X has moved after it.

/// The rows, columns and diagonals, with the cells numbered row by row.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn solution(board: Vec<String>) -> i32 {
    let cells: Vec<char> = board.concat().chars().collect();
    let count = |mark| cells.iter().filter(|&&cell| cell == mark).count() as i32;
    let lead = count('O') - count('X');
    // The mistake: a single winner must also be the one who moved last.
    let both_won = has_line(&cells, 'O') && has_line(&cells, 'X');
    i32::from((lead == 0 || lead == 1) && !both_won)
}

fn has_line(cells: &[char], mark: char) -> bool {
    LINES.iter().any(|line| line.iter().all(|&cell| cells[cell] == mark))
}
