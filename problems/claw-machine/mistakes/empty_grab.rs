//! WRONG: a move over an empty column puts a 0 into the basket.
//!
//! That 0 keeps two equal dolls apart, and two of them burst as if they were dolls.

pub fn solution(mut board: Vec<Vec<i32>>, moves: Vec<i32>) -> i32 {
    let mut basket = Vec::new();
    let mut burst = 0;
    for position in moves {
        // The mistake: an empty column should end this move.
        let doll = take_top(&mut board, position as usize - 1).unwrap_or(0);
        if basket.last() == Some(&doll) {
            basket.pop();
            burst += 2;
        } else {
            basket.push(doll);
        }
    }
    burst
}

fn take_top(board: &mut [Vec<i32>], column: usize) -> Option<i32> {
    for row in board {
        let doll = row[column];
        if doll != 0 {
            row[column] = 0;
            return Some(doll);
        }
    }
    None
}
