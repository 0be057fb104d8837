//! WRONG: it remembers each result by the board alone.
//!
//! A position is the board and both players' places. The search is quick enough with no memory.

use std::collections::HashMap;

type Place = (usize, usize);
type Known = HashMap<Vec<Vec<i32>>, i32>;

pub fn solution(mut board: Vec<Vec<i32>>, aloc: Vec<i32>, bloc: Vec<i32>) -> i32 {
    let place = |loc: &[i32]| (loc[0] as usize, loc[1] as usize);
    moves_left(&mut board, place(&aloc), place(&bloc), &mut Known::new())
}

fn moves_left(board: &mut [Vec<i32>], mover: Place, other: Place, known: &mut Known) -> i32 {
    // The other player has just stepped off the tile that both stood on.
    if !has_tile(board, mover) {
        return 0;
    }

    // The mistake: the same tiles can be left with the players in other places.
    if let Some(&length) = known.get(&*board) {
        return length;
    }

    let (row, col) = mover;
    let mut quickest_win = None;
    let mut slowest_loss = 0;
    board[row][col] = 0;
    // 0 wraps to usize::MAX, where there is no tile.
    for next in
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
    {
        if has_tile(board, next) {
            let length = 1 + moves_left(board, other, next, known);
            if length % 2 == 1 {
                quickest_win = Some(length.min(quickest_win.unwrap_or(length)));
            } else {
                slowest_loss = slowest_loss.max(length);
            }
        }
    }
    board[row][col] = 1;

    let length = quickest_win.unwrap_or(slowest_loss);
    known.insert(board.to_vec(), length);
    length
}

fn has_tile(board: &[Vec<i32>], (row, col): Place) -> bool {
    board.get(row).and_then(|line| line.get(col)) == Some(&1)
}
