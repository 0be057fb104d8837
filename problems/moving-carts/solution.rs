//! 수레 움직이기: try every pair of moves, turn by turn. Where a cart may go depends on its whole
//! trail, so each cart carries its trail as a bitmask of the at most 16 cells.
//!
//! Time: exponential, but a trail never crosses itself and so ends within 15 turns. Memory O(nm).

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
    let mut best = i32::MAX;
    search(&neighbours, cart(1, 3), cart(2, 4), 0, &mut best);
    if best == i32::MAX {
        0
    } else {
        best
    }
}

fn search(neighbours: &[Vec<usize>], red: Cart, blue: Cart, turns: i32, best: &mut i32) {
    if turns >= *best {
        return;
    }
    if red.at == red.goal && blue.at == blue.goal {
        *best = turns;
        return;
    }
    for next_red in moves(neighbours, red) {
        for next_blue in moves(neighbours, blue) {
            let collide = next_red.at == next_blue.at;
            let swap = next_red.at == blue.at && next_blue.at == red.at;
            if !collide && !swap {
                search(neighbours, next_red, next_blue, turns + 1, best);
            }
        }
    }
}

/// What the cart can be after one turn, if the other cart is not in its way.
fn moves(neighbours: &[Vec<usize>], cart: Cart) -> Vec<Cart> {
    if cart.at == cart.goal {
        return vec![cart];
    }
    let unvisited = neighbours[cart.at].iter().filter(|&&to| cart.trail & (1 << to) == 0);
    unvisited.map(|&to| Cart { at: to, trail: cart.trail | (1 << to), ..cart }).collect()
}
