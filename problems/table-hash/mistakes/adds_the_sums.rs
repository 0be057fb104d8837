//! WRONG: it adds the rows' sums up, where it should XOR them.
//!
//! The example hides this, since one of its two sums is 0.

use std::cmp::Reverse;

pub fn solution(mut data: Vec<Vec<i32>>, col: i32, row_begin: i32, row_end: i32) -> i32 {
    let col = col as usize - 1;
    data.sort_by_key(|row| (row[col], Reverse(row[0])));

    let mut hash = 0;
    for place in row_begin..=row_end {
        let sum: i32 = data[place as usize - 1].iter().map(|value| value % place).sum();
        // The mistake: this should be `^=`.
        hash += sum;
    }
    hash
}
