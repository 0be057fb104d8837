//! WRONG: its doubled board ends at coordinate 100, and the search looks one step beyond that.
//!
//! The examples stay under 11. A rectangle that reaches 50 makes it panic.

use std::collections::VecDeque;

pub fn solution(
    rectangle: Vec<Vec<i32>>,
    character_x: i32,
    character_y: i32,
    item_x: i32,
    item_y: i32,
) -> i32 {
    let double = |at: i32| 2 * at as usize;
    // The mistake: the neighbours of a point at 100 need a place too.
    let mut is_path = [[false; 101]; 101];

    // First all of every rectangle, then their insides are taken out again.
    for (margin, value) in [(0, true), (1, false)] {
        for it in &rectangle {
            for column in &mut is_path[double(it[0]) + margin..=double(it[2]) - margin] {
                column[double(it[1]) + margin..=double(it[3]) - margin].fill(value);
            }
        }
    }

    let mut queue = VecDeque::from([(double(character_x), double(character_y), 0)]);
    while let Some((x, y, half_steps)) = queue.pop_front() {
        if (x, y) == (double(item_x), double(item_y)) {
            return half_steps / 2;
        }
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if is_path[x][y] {
                is_path[x][y] = false;
                queue.push_back((x, y, half_steps + 1));
            }
        }
    }
    0
}
