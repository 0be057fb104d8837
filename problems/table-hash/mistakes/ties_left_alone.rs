//! WRONG: it sorts by the chosen column alone.
//!
//! Rows that tie then keep their given order, and are divided by the wrong places.

pub fn solution(mut data: Vec<Vec<i32>>, col: i32, row_begin: i32, row_end: i32) -> i32 {
    let col = col as usize - 1;
    // The mistake: in a tie, the larger key must come first.
    data.sort_by_key(|row| row[col]);

    let mut hash = 0;
    for place in row_begin..=row_end {
        let sum: i32 = data[place as usize - 1].iter().map(|value| value % place).sum();
        hash ^= sum;
    }
    hash
}
