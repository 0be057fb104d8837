//! WRONG: it only asks whether every hole is filled.
//!
//! A solid key then opens a lock with one hole in the middle, though it hits every bump around it.

pub fn solution(key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> bool {
    let (m, n) = (key.len() as i32, lock.len() as i32);
    let mut key = key;
    for _ in 0..4 {
        for top in 1 - m..n {
            for left in 1 - m..n {
                if fits(&key, &lock, top, left) {
                    return true;
                }
            }
        }
        key = turned(&key);
    }
    false
}

/// The key's first cell lies on row `top` and column `left` of the lock, which may be negative.
fn fits(key: &[Vec<i32>], lock: &[Vec<i32>], top: i32, left: i32) -> bool {
    let within_key = 0..key.len() as i32;
    for (row, line) in lock.iter().enumerate() {
        for (col, &cell) in line.iter().enumerate() {
            let (key_row, key_col) = (row as i32 - top, col as i32 - left);
            let is_covered = within_key.contains(&key_row) && within_key.contains(&key_col);
            let bump = if is_covered { key[key_row as usize][key_col as usize] } else { 0 };
            // The mistake: a sum of 2 is a clash, and must fail too.
            if cell + bump == 0 {
                return false;
            }
        }
    }
    true
}

/// A quarter turn clockwise: each column, read upwards, becomes a row.
fn turned(key: &[Vec<i32>]) -> Vec<Vec<i32>> {
    (0..key.len()).map(|col| key.iter().rev().map(|line| line[col]).collect()).collect()
}
