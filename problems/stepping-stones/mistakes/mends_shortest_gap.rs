//! WRONG: n times, it joins the shortest gap to the shorter of its neighbours.
//!
//! The best single removal need not be one of the best two. With a distance of 6 and rocks at
//! [2, 3, 4], it removes 3 first, which is the very rock to keep when two must go.

pub fn solution(distance: i32, mut rocks: Vec<i32>, n: i32) -> i32 {
    rocks.extend([0, distance]);
    rocks.sort_unstable();
    let mut gaps: Vec<i32> = rocks.windows(2).map(|pair| pair[1] - pair[0]).collect();

    for _ in 0..n {
        // The mistake: each choice is final, and takes no account of the removals to come.
        let shortest = (0..gaps.len()).min_by_key(|&index| gaps[index]).unwrap_or(0);
        let is_last = shortest + 1 == gaps.len();
        let joins_left = is_last || (shortest > 0 && gaps[shortest - 1] <= gaps[shortest + 1]);

        let left = if joins_left { shortest - 1 } else { shortest };
        gaps[left] += gaps.remove(left + 1);
    }
    gaps.into_iter().min().unwrap_or(distance)
}
