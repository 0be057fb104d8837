//! WRONG: its recursion ends at two discs, with the moves of the example.
//!
//! A single disc is already past that end, so the calls never stop.

pub fn solution(n: i32) -> Vec<Vec<i32>> {
    move_tower(n, 1, 3, 2)
}

fn move_tower(discs: i32, from: i32, to: i32, spare: i32) -> Vec<Vec<i32>> {
    // The mistake: the smallest task has one disc, or none.
    if discs == 2 {
        return vec![vec![from, spare], vec![from, to], vec![spare, to]];
    }
    let mut moves = move_tower(discs - 1, from, spare, to);
    moves.push(vec![from, to]);
    moves.extend(move_tower(discs - 1, spare, to, from));
    moves
}
