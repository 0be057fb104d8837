//! WRONG: its BFS visits each pair of positions once.
//!
//! The same positions can be reached with other trails, and only some of those lead on.

use std::collections::VecDeque;

const WALL: i32 = 5;

#[derive(Clone, Copy)]
struct Cart {
    /// Cells are numbered row by row.
    at: usize,
    goal: usize,
    trail: u32,
}

pub fn solution(maze: Vec<Vec<i32>>) -> i32 {
    let cols = maze[0].len();
    let cells = maze.concat();
    let neighbours: Vec<Vec<usize>> = (0..cells.len())
        .map(|from| {
            let distance =
                |to: usize| (from / cols).abs_diff(to / cols) + (from % cols).abs_diff(to % cols);
            (0..cells.len()).filter(|&to| cells[to] != WALL && distance(to) == 1).collect()
        })
        .collect();

    let find = |mark| cells.iter().position(|&cell| cell == mark).expect("each mark is there");
    let cart = |start, goal| Cart { at: find(start), goal: find(goal), trail: 1 << find(start) };
    let mut queue = VecDeque::from([(cart(1, 3), cart(2, 4), 0)]);
    // The mistake: the trails are part of the state too.
    let mut is_seen = [[false; 16]; 16];
    while let Some((red, blue, turns)) = queue.pop_front() {
        if red.at == red.goal && blue.at == blue.goal {
            return turns;
        }
        for next_red in moves(&neighbours, red) {
            for next_blue in moves(&neighbours, blue) {
                let collide = next_red.at == next_blue.at;
                let swap = next_red.at == blue.at && next_blue.at == red.at;
                if !collide && !swap && !is_seen[next_red.at][next_blue.at] {
                    is_seen[next_red.at][next_blue.at] = true;
                    queue.push_back((next_red, next_blue, turns + 1));
                }
            }
        }
    }
    0
}

/// What the cart can be after one turn, if the other cart is not in its way.
fn moves(neighbours: &[Vec<usize>], cart: Cart) -> Vec<Cart> {
    if cart.at == cart.goal {
        return vec![cart];
    }
    let unvisited = neighbours[cart.at].iter().filter(|&&to| cart.trail & (1 << to) == 0);
    unvisited.map(|&to| Cart { at: to, trail: cart.trail | (1 << to), ..cart }).collect()
}
