//! 테이블 해시 함수: sort the rows by a pair, the chosen column rising and then the key falling.
//! The rest follows the definition, in which rows and columns count from 1.
//!
//! Time O(r log r + r × c) for r rows and c columns; memory O(r) for the sort.

use std::cmp::Reverse;

pub fn solution(mut data: Vec<Vec<i32>>, col: i32, row_begin: i32, row_end: i32) -> i32 {
    let col = col as usize - 1;
    data.sort_by_key(|row| (row[col], Reverse(row[0])));

    let mut hash = 0;
    for place in row_begin..=row_end {
        let sum: i32 = data[place as usize - 1].iter().map(|value| value % place).sum();
        hash ^= sum;
    }
    hash
}
