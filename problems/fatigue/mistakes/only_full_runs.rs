//! WRONG: it records a result only when it has been through every dungeon.
//!
//! A search that runs out of energy never gets that deep, so the answer is 0 unless all the
//! dungeons can be cleared. In the example they can.

pub fn solution(k: i32, dungeons: Vec<Vec<i32>>) -> i32 {
    let mut most = 0;
    explore(k, 0, &dungeons, &mut vec![false; dungeons.len()], &mut most);
    most as i32
}

fn explore(energy: i32, clears: usize, dungeons: &[Vec<i32>], seen: &mut [bool], most: &mut usize) {
    // The mistake: every call should be recorded, since any of them may be a dead end.
    if clears == dungeons.len() {
        *most = clears.max(*most);
        return;
    }

    for (index, dungeon) in dungeons.iter().enumerate() {
        if !seen[index] && energy >= dungeon[0] {
            seen[index] = true;
            explore(energy - dungeon[1], clears + 1, dungeons, seen, most);
            seen[index] = false;
        }
    }
}
