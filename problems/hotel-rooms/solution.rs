//! 호텔 방 배정: each taken room points to a later room, with no free one between them. A guest
//! follows the pointers, and every room on the way is then pointed past the room that was found.
//! This is union-find with path compression, in a map because room numbers reach 10¹².
//!
//! Time O(n log n) for n guests; memory O(n).

use std::collections::HashMap;

pub fn solution(_k: i64, room_number: Vec<i64>) -> Vec<i64> {
    let mut try_next: HashMap<i64, i64> = HashMap::new();
    let mut given = Vec::new();
    for wanted in room_number {
        let mut room = wanted;
        let mut passed = Vec::new();
        while let Some(&next) = try_next.get(&room) {
            passed.push(room);
            room = next;
        }

        try_next.insert(room, room + 1);
        for taken in passed {
            try_next.insert(taken, room + 1);
        }
        given.push(room);
    }
    given
}
