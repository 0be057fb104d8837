//! 하노이의 탑: the largest disc can move only when all the others are on the spare peg. So move them
//! there, move it, and move them back on top. Both of those are the same task with one disc fewer.
//!
//! Time and memory O(2^n), for the 2^n - 1 moves.

pub fn solution(n: i32) -> Vec<Vec<i32>> {
    let mut moves = Vec::new();
    move_tower(n, 1, 3, 2, &mut moves);
    moves
}

fn move_tower(discs: i32, from: i32, to: i32, spare: i32, moves: &mut Vec<Vec<i32>>) {
    if discs == 0 {
        return;
    }
    move_tower(discs - 1, from, spare, to, moves);
    moves.push(vec![from, to]);
    move_tower(discs - 1, spare, to, from, moves);
}
