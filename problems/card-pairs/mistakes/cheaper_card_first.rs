//! WRONG: it tries every order of the pairs, but takes each pair in whichever way is cheaper now.
//!
//! The two ways leave the cursor on different cells, and the dearer one may save more later.

use std::collections::VecDeque;

type Cell = (i32, i32);

pub fn solution(mut board: Vec<Vec<i32>>, r: i32, c: i32) -> i32 {
    clear(&mut board, (r, c))
}

fn clear(board: &mut [Vec<i32>], cursor: Cell) -> i32 {
    let mut totals = Vec::new();
    for picture in 1..=6 {
        let cells = (0..16).map(|index| (index / 4, index % 4));
        let pair: Vec<Cell> =
            cells.filter(|&(row, col)| board[row as usize][col as usize] == picture).collect();
        let [a, b] = pair[..] else { continue };
        let a_first = moves(board, cursor, a) + moves(board, a, b);
        let b_first = moves(board, cursor, b) + moves(board, b, a);
        // The mistake: both ways must be followed to the end.
        let (cost, last) = if a_first <= b_first { (a_first, b) } else { (b_first, a) };

        board[a.0 as usize][a.1 as usize] = 0;
        board[b.0 as usize][b.1 as usize] = 0;
        totals.push(cost + 2 + clear(board, last));
        board[a.0 as usize][a.1 as usize] = picture;
        board[b.0 as usize][b.1 as usize] = picture;
    }
    totals.into_iter().min().unwrap_or(0)
}

fn moves(board: &[Vec<i32>], from: Cell, to: Cell) -> i32 {
    let mut seen = [[false; 4]; 4];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, presses)) = queue.pop_front() {
        if cell == to {
            return presses;
        }
        if seen[cell.0 as usize][cell.1 as usize] {
            continue;
        }
        seen[cell.0 as usize][cell.1 as usize] = true;
        for direction in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let Some(mut next) = step(cell, direction) else { continue };
            queue.push_back((next, presses + 1));
            while board[next.0 as usize][next.1 as usize] == 0 {
                let Some(further) = step(next, direction) else { break };
                next = further;
            }
            queue.push_back((next, presses + 1));
        }
    }
    unreachable!("every cell can be reached")
}

/// The next cell in that direction, if the board has one.
fn step((row, col): Cell, (down, right): Cell) -> Option<Cell> {
    let (row, col) = (row + down, col + right);
    ((0..4).contains(&row) && (0..4).contains(&col)).then_some((row, col))
}
