//! WRONG: a new value pushes at most one larger value out of the deque.
//!
//! Larger values then stay in front of a smaller one, and the front is no longer the minimum.

use std::cmp::Reverse;
use std::collections::VecDeque;

const NEVER: usize = usize::MAX;

pub fn solution(m: i32, n: i32, h: i32, w: i32, drops: Vec<Vec<i32>>) -> Vec<i32> {
    let (m, n, h, w) = (m as usize, n as usize, h as usize, w as usize);
    let mut wet_at = vec![vec![NEVER; n]; m];
    for (time, cell) in drops.iter().enumerate() {
        wet_at[cell[0] as usize][cell[1] as usize] = time;
    }

    let strips: Vec<Vec<usize>> = wet_at.iter().map(|row| window_minima(row, w)).collect();
    // The least of these is the latest time, then the top row, then the left column.
    let mut best = (Reverse(0), 0, 0);
    for left in 0..=n - w {
        let column: Vec<usize> = strips.iter().map(|row| row[left]).collect();
        for (top, time) in window_minima(&column, h).into_iter().enumerate() {
            best = best.min((Reverse(time), top, left));
        }
    }
    let (_, top, left) = best;
    vec![top as i32, left as i32]
}

fn window_minima(values: &[usize], width: usize) -> Vec<usize> {
    let mut minima = Vec::new();
    let mut candidates: VecDeque<usize> = VecDeque::new();
    for (index, &value) in values.iter().enumerate() {
        // The mistake: this `if` should be a `while`.
        if candidates.back().is_some_and(|&last| values[last] >= value) {
            candidates.pop_back();
        }
        candidates.push_back(index);
        if candidates[0] + width <= index {
            candidates.pop_front();
        }
        if index + 1 >= width {
            minima.push(values[candidates[0]]);
        }
    }
    minima
}
