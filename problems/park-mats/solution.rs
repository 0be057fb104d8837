//! 공원: try every mat at every place, and keep the largest that fits.
//!
//! Time O(mats × rows × columns × side²), at most a few million steps; memory O(1).

pub fn solution(mats: Vec<i32>, park: Vec<Vec<String>>) -> i32 {
    mats.into_iter().filter(|&side| fits(&park, side as usize)).max().unwrap_or(-1)
}

fn fits(park: &[Vec<String>], side: usize) -> bool {
    // Walking the far corner needs no `len() - side`, which a large mat would take below zero.
    for bottom in side..=park.len() {
        for right in side..=park[0].len() {
            let rows = &park[bottom - side..bottom];
            if rows.iter().all(|row| row[right - side..right].iter().all(|cell| cell == "-1")) {
                return true;
            }
        }
    }
    false
}
