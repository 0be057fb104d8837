//! WRONG: it searches only to the right and down, so as to meet each pair once.
//!
//! Two people on a rising diagonal are never met: from either, one step leads left or up.

use std::collections::VecDeque;

const SIDE: usize = 5;
const TOO_CLOSE: i32 = 2;

pub fn solution(places: Vec<Vec<String>>) -> Vec<i32> {
    places.iter().map(|room| i32::from(keeps_distance(room))).collect()
}

fn keeps_distance(room: &[String]) -> bool {
    let room: Vec<&[u8]> = room.iter().map(|row| row.as_bytes()).collect();
    for row in 0..SIDE {
        for col in 0..SIDE {
            if room[row][col] == b'P' && has_someone_near(&room, row, col) {
                return false;
            }
        }
    }
    true
}

fn has_someone_near(room: &[&[u8]], row: usize, col: usize) -> bool {
    let mut seen = [[false; SIDE]; SIDE];
    seen[row][col] = true;
    let mut queue = VecDeque::from([(row, col, 0)]);
    while let Some((row, col, steps)) = queue.pop_front() {
        if steps == TOO_CLOSE {
            continue;
        }
        // The mistake: two of the four directions are missing.
        for (row, col) in [(row + 1, col), (row, col + 1)] {
            if row >= SIDE || col >= SIDE || seen[row][col] || room[row][col] == b'X' {
                continue;
            }
            if room[row][col] == b'P' {
                return true;
            }
            seen[row][col] = true;
            queue.push_back((row, col, steps + 1));
        }
    }
    false
}
