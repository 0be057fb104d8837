//! WRONG: it accepts a gap only if that gap takes exactly `n` removals.
//!
//! The count can jump past `n`. With a distance of 8 and rocks at [2, 4, 6], a gap of 2 takes no
//! removals and a gap of 3 takes two. For one removal the answer is 2, and this finds none.

pub fn solution(distance: i32, mut rocks: Vec<i32>, n: i32) -> i32 {
    rocks.sort_unstable();

    let mut answer = 0;
    let (mut low, mut high) = (1, distance);
    while low <= high {
        let gap = low + (high - low) / 2;

        let mut removals = 0;
        let mut last_kept = 0;
        for &rock in &rocks {
            if rock - last_kept < gap || distance - rock < gap {
                removals += 1;
            } else {
                last_kept = rock;
            }
        }

        // The mistake: fewer than `n` is just as good.
        if removals == n {
            answer = gap;
        }
        if removals <= n {
            low = gap + 1;
        } else {
            high = gap - 1;
        }
    }
    answer
}
