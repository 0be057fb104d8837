//! TOO SLOW: it tries every sequence of operations that stays within y.
//!
//! There are at most a million numbers, but the ways to reach them run into billions.

pub fn solution(x: i32, y: i32, n: i32) -> i32 {
    fewest_steps(x, y, n).unwrap_or(-1)
}

fn fewest_steps(number: i32, y: i32, n: i32) -> Option<i32> {
    if number >= y {
        return (number == y).then_some(0);
    }
    // The mistake: nothing remembers the result for a number that was met before.
    let nexts = [number + n, number * 2, number * 3];
    nexts.into_iter().filter_map(|next| fewest_steps(next, y, n)).min().map(|steps| steps + 1)
}
