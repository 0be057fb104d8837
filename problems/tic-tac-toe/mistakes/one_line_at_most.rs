//! WRONG: it holds that a fair game has one line at most.
//!
//! One move can finish two lines, as the top left corner does in ["OOO", "OXX", "OXX"].

/// The rows, columns and diagonals, with the cells numbered row by row.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn solution(board: Vec<String>) -> i32 {
    let cells: Vec<char> = board.concat().chars().collect();
    let count = |mark| cells.iter().filter(|&&cell| cell == mark).count() as i32;
    let is_possible = match count('O') - count('X') {
        0 => lines(&cells, 'O') == 0 && lines(&cells, 'X') <= 1,
        // The mistake: O may have two lines.
        1 => lines(&cells, 'X') == 0 && lines(&cells, 'O') <= 1,
        _ => false,
    };
    i32::from(is_possible)
}

fn lines(cells: &[char], mark: char) -> usize {
    LINES.iter().filter(|line| line.iter().all(|&cell| cells[cell] == mark)).count()
}
