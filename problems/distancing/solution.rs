//! 거리두기 확인하기: two people sit too close exactly when one can walk to the other in two steps
//! or fewer without crossing a partition. So search breadth-first from each person, two steps deep.
//!
//! Time O(1) for each cell, since a search sees at most 13 of them.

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
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // A step below 0 wraps to a huge number, which fails the same test as one past the end.
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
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
