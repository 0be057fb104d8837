//! WRONG: it measures the gap before each rock, but not the one from the last rock to the goal.
//!
//! With a distance of 10, rocks at [4, 8, 9] and one removal, it answers 4. The goal is then only 2
//! from the last rock.

pub fn solution(distance: i32, mut rocks: Vec<i32>, n: i32) -> i32 {
    rocks.sort_unstable();

    let mut possible = 1;
    let mut impossible = distance + 1;
    while impossible - possible > 1 {
        let gap = possible + (impossible - possible) / 2;

        let mut removals = 0;
        let mut last_kept = 0;
        for &rock in &rocks {
            // The mistake: `distance - rock` is never looked at.
            if rock - last_kept < gap {
                removals += 1;
            } else {
                last_kept = rock;
            }
        }

        if removals <= n {
            possible = gap;
        } else {
            impossible = gap;
        }
    }
    possible
}
