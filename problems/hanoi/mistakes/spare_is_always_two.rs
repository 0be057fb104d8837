//! WRONG: it always parks the smaller discs on peg 2.
//!
//! That is the spare peg only between pegs 1 and 3. With three discs, this makes a move from peg 2
//! to peg 2.

pub fn solution(n: i32) -> Vec<Vec<i32>> {
    let mut moves = Vec::new();
    move_tower(n, 1, 3, &mut moves);
    moves
}

fn move_tower(discs: i32, from: i32, to: i32, moves: &mut Vec<Vec<i32>>) {
    if discs == 0 {
        return;
    }
    // The mistake: the spare peg is `6 - from - to`.
    move_tower(discs - 1, from, 2, moves);
    moves.push(vec![from, to]);
    move_tower(discs - 1, 2, to, moves);
}
