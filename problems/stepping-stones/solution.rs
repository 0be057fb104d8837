//! 징검다리: it is easy to count the removals that make every gap at least some length. A longer gap
//! never takes fewer, so binary search finds the longest that `n` removals can pay for. Removals to
//! spare do no harm, since taking a rock away shortens no gap.
//!
//! Time O(r log r + r log distance) for r rocks; memory O(1) besides the input.

pub fn solution(distance: i32, mut rocks: Vec<i32>, n: i32) -> i32 {
    rocks.sort_unstable();

    // With every rock gone, the gap is `distance` itself, so the search has to include it.
    let mut possible = 1;
    let mut impossible = distance + 1;
    while impossible - possible > 1 {
        let gap = possible + (impossible - possible) / 2;
        if removals_for(gap, distance, &rocks) <= n {
            possible = gap;
        } else {
            impossible = gap;
        }
    }
    possible
}

/// Keeping each rock as early as the gap allows leaves the most room for the rest.
fn removals_for(gap: i32, distance: i32, sorted_rocks: &[i32]) -> i32 {
    let mut removals = 0;
    let mut last_kept = 0;

    for &rock in sorted_rocks {
        // The goal cannot be removed, so a rock that is too near it has to go.
        if rock - last_kept < gap || distance - rock < gap {
            removals += 1;
        } else {
            last_kept = rock;
        }
    }
    removals
}
