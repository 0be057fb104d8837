//! 사라지는 발판: play every game out. Whoever moves last wins, so the length of a game also names
//! its winner: the player to move wins exactly when it is odd. They take the shortest odd length if
//! there is one, and otherwise the longest.
//!
//! Time exponential in the tiles, of which there are at most 25; memory O(tiles).

type Place = (usize, usize);

pub fn solution(mut board: Vec<Vec<i32>>, aloc: Vec<i32>, bloc: Vec<i32>) -> i32 {
    let place = |loc: &[i32]| (loc[0] as usize, loc[1] as usize);
    moves_left(&mut board, place(&aloc), place(&bloc))
}

fn moves_left(board: &mut [Vec<i32>], mover: Place, other: Place) -> i32 {
    // The other player has just stepped off the tile that both stood on.
    if !has_tile(board, mover) {
        return 0;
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
            let length = 1 + moves_left(board, other, next);
            if length % 2 == 1 {
                quickest_win = Some(length.min(quickest_win.unwrap_or(length)));
            } else {
                slowest_loss = slowest_loss.max(length);
            }
        }
    }
    board[row][col] = 1;

    quickest_win.unwrap_or(slowest_loss)
}

fn has_tile(board: &[Vec<i32>], (row, col): Place) -> bool {
    board.get(row).and_then(|line| line.get(col)) == Some(&1)
}
