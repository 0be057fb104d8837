//! WRONG: it sorts by need minus cost, largest first, and enters every dungeon that it can.
//!
//! The order is right, but an expensive dungeon may be better left out. With 10 energy and
//! [[10, 8], [3, 3], [3, 3]], it clears the first in place of the other two.

use std::cmp::Reverse;

pub fn solution(k: i32, mut dungeons: Vec<Vec<i32>>) -> i32 {
    dungeons.sort_by_key(|dungeon| (Reverse(dungeon[0] - dungeon[1]), dungeon[1]));

    let mut energy = k;
    let mut clears = 0;
    for dungeon in &dungeons {
        // The mistake: passing by is never tried.
        if energy >= dungeon[0] {
            energy -= dungeon[1];
            clears += 1;
        }
    }
    clears
}
