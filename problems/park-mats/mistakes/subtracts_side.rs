//! WRONG: it subtracts the mat's side from the park's.
//!
//! A mat that is larger than the park takes the `usize` below zero. The example has no such mat.

pub fn solution(mats: Vec<i32>, park: Vec<Vec<String>>) -> i32 {
    mats.into_iter().filter(|&side| fits(&park, side as usize)).max().unwrap_or(-1)
}

fn fits(park: &[Vec<String>], side: usize) -> bool {
    // The mistake: `side` may be the greater.
    for top in 0..=park.len() - side {
        for left in 0..=park[0].len() - side {
            let rows = &park[top..top + side];
            if rows.iter().all(|row| row[left..left + side].iter().all(|cell| cell == "-1")) {
                return true;
            }
        }
    }
    false
}
