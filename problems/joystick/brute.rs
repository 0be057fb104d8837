//! 조이스틱 with no claim about the best route: a breadth-first search over where the cursor is and
//! which letters it has yet to visit.
//!
//! Time and memory O(n³), since the visited places always form one arc of the ring.

use std::collections::{HashSet, VecDeque};

pub fn solution(name: String) -> i32 {
    let length = name.len();

    // Bit `place` is set while the letter there waits for the cursor. The first never has to.
    let mut waiting = 0_u32;
    let mut changes = 0;
    for (place, letter) in name.bytes().enumerate() {
        let upward = i32::from(letter - b'A');
        changes += upward.min(26 - upward);
        if place > 0 && letter != b'A' {
            waiting |= 1 << place;
        }
    }

    let mut seen = HashSet::from([(0, waiting)]);
    let mut queue = VecDeque::from([(0, waiting, 0)]);
    while let Some((cursor, waiting, moves)) = queue.pop_front() {
        if waiting == 0 {
            return changes + moves;
        }
        for next in [(cursor + 1) % length, (cursor + length - 1) % length] {
            let still_waiting = waiting & !(1 << next);
            if seen.insert((next, still_waiting)) {
                queue.push_back((next, still_waiting, moves + 1));
            }
        }
    }
    unreachable!("one lap visits every letter")
}
