//! 크레인 인형뽑기 게임: the basket is a stack. A new doll either bursts with the one on top, or
//! becomes the top.
//!
//! Time O(m · n) for m moves on a board of side n; memory O(m).

pub fn solution(mut board: Vec<Vec<i32>>, moves: Vec<i32>) -> i32 {
    let mut basket = Vec::new();
    let mut burst = 0;
    for position in moves {
        let Some(doll) = take_top(&mut board, position as usize - 1) else { continue };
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
