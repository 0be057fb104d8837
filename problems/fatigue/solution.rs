//! 피로도: eight dungeons have only 40,320 orders, so try them all. Enter a dungeon, see how far the
//! rest of the day can go, then take that choice back and try the next.
//!
//! Time O(n × n!), memory O(n).

pub fn solution(k: i32, dungeons: Vec<Vec<i32>>) -> i32 {
    let mut is_cleared = vec![false; dungeons.len()];
    most_clears(k, &dungeons, &mut is_cleared)
}

/// The most dungeons that can still be cleared with this much energy.
fn most_clears(energy: i32, dungeons: &[Vec<i32>], is_cleared: &mut [bool]) -> i32 {
    // If no dungeon can be entered, the day ends here.
    let mut most = 0;

    for (index, dungeon) in dungeons.iter().enumerate() {
        let (need, cost) = (dungeon[0], dungeon[1]);
        if is_cleared[index] || energy < need {
            continue;
        }

        is_cleared[index] = true;
        most = most.max(1 + most_clears(energy - cost, dungeons, is_cleared));
        is_cleared[index] = false;
    }
    most
}
