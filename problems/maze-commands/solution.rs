//! 미로 탈출 명령어: with no walls, the exit can be reached in exactly k moves if it is at most k
//! away and the spare moves are even. So take the earliest letter that keeps it within reach.
//!
//! Time O(k); memory O(k) for the answer.

/// Each letter with its change of row and of column, in alphabetical order.
const MOVES: [(char, i32, i32); 4] = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];

pub fn solution(n: i32, m: i32, x: i32, y: i32, r: i32, c: i32, k: i32) -> String {
    let distance = |row: i32, column: i32| (row - r).abs() + (column - c).abs();
    let is_inside = |row, column| (1..=n).contains(&row) && (1..=m).contains(&column);

    // Spare moves can only be used up in pairs: a step away and a step back.
    let spare = k - distance(x, y);
    if spare < 0 || spare % 2 != 0 {
        return "impossible".to_string();
    }

    // A move changes the spare by 0 or 2, so it stays even and only the distance needs checking.
    let (mut row, mut column) = (x, y);
    let mut route = String::new();
    for moves_left in (0..k).rev() {
        for (letter, down, right) in MOVES {
            let (next_row, next_column) = (row + down, column + right);
            if is_inside(next_row, next_column) && distance(next_row, next_column) <= moves_left {
                route.push(letter);
                (row, column) = (next_row, next_column);
                break;
            }
        }
    }
    route
}
