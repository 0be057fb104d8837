//! WRONG: a rotation takes an item from the top row's middle before it puts one in.
//!
//! With two columns the middles are empty, and it panics.

use std::collections::VecDeque;

pub fn solution(rc: Vec<Vec<i32>>, operations: Vec<String>) -> Vec<Vec<i32>> {
    let (last_row, last_col) = (rc.len() - 1, rc[0].len() - 1);
    let mut left: VecDeque<i32> = rc.iter().map(|row| row[0]).collect();
    let mut right: VecDeque<i32> = rc.iter().map(|row| row[last_col]).collect();
    let mut middles: VecDeque<VecDeque<i32>> =
        rc.iter().map(|row| row[1..last_col].iter().copied().collect()).collect();

    for operation in &operations {
        if operation == "ShiftRow" {
            left.rotate_right(1);
            middles.rotate_right(1);
            right.rotate_right(1);
        } else {
            // The mistake: these two lines are in the wrong order.
            right.push_front(middles[0].pop_back().unwrap());
            middles[0].push_front(left.pop_front().unwrap());
            middles[last_row].push_back(right.pop_back().unwrap());
            left.push_back(middles[last_row].pop_front().unwrap());
        }
    }

    let row =
        |at: usize| [left[at]].into_iter().chain(middles[at].clone()).chain([right[at]]).collect();
    (0..=last_row).map(row).collect()
}
