//! TOO SLOW: it leaves a short cut at the wanted room, but not at the other rooms on the way.
//!
//! That is quick while all want one room. With many wanted rooms, each short cut is soon out of date.

use std::collections::HashMap;

pub fn solution(_k: i64, room_number: Vec<i64>) -> Vec<i64> {
    let mut try_next: HashMap<i64, i64> = HashMap::new();
    let mut given = Vec::new();
    for wanted in room_number {
        let mut room = wanted;
        while let Some(&next) = try_next.get(&room) {
            room = next;
        }

        try_next.insert(room, room + 1);
        // The mistake: every room that was passed should get this pointer.
        try_next.insert(wanted, room + 1);
        given.push(room);
    }
    given
}
