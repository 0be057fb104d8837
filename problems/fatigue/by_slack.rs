//! 피로도 without trying orders. To enter a dungeon is to leave it with at least `need - cost`, its
//! slack. Energy only falls, so any set of dungeons is best taken from the largest slack down. What
//! remains is which to take, and for each number of clears only the most energy left matters.
//!
//! Time O(n²), memory O(n).

use std::cmp::Reverse;

pub fn solution(k: i32, mut dungeons: Vec<Vec<i32>>) -> i32 {
    dungeons.sort_unstable_by_key(|dungeon| Reverse(dungeon[0] - dungeon[1]));

    // `energy_after[clears]` has an entry for each number of clears that is possible so far.
    let mut energy_after = vec![k];
    for dungeon in &dungeons {
        let (need, cost) = (dungeon[0], dungeon[1]);

        // Going downward keeps a dungeon from being counted twice.
        for clears in (0..energy_after.len()).rev() {
            if energy_after[clears] < need {
                continue;
            }
            let left = energy_after[clears] - cost;
            match energy_after.get_mut(clears + 1) {
                Some(most) => *most = left.max(*most),
                None => energy_after.push(left),
            }
        }
    }
    energy_after.len() as i32 - 1
}
