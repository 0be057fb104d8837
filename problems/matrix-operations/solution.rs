//! 행렬과 연산: keep the left column, the right column and the middle of each row as separate
//! deques. Both operations then move only a few items between the ends of those.
//!
//! Time O(cells + operations); memory O(cells).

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
            // Each part receives before it gives, so an empty middle just passes the item on.
            let had = "each part has just received an item, or has two rows";
            middles[0].push_front(left.pop_front().expect(had));
            right.push_front(middles[0].pop_back().expect(had));
            middles[last_row].push_back(right.pop_back().expect(had));
            left.push_back(middles[last_row].pop_front().expect(had));
        }
    }

    let mut matrix = Vec::new();
    for row in 0..=last_row {
        let mut line = vec![left[row]];
        line.extend(&middles[row]);
        line.push(right[row]);
        matrix.push(line);
    }
    matrix
}
