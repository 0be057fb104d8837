//! WRONG: it keeps room numbers in 32 bits.
//!
//! They reach 10¹², and `as i32` drops the high bits without any error.

use std::collections::HashMap;

pub fn solution(_k: i64, room_number: Vec<i64>) -> Vec<i64> {
    let mut try_next: HashMap<i32, i32> = HashMap::new();
    let mut given = Vec::new();
    for wanted in room_number {
        // The mistake: the number may not fit.
        let mut room = wanted as i32;
        let mut passed = Vec::new();
        while let Some(&next) = try_next.get(&room) {
            passed.push(room);
            room = next;
        }

        try_next.insert(room, room + 1);
        for taken in passed {
            try_next.insert(taken, room + 1);
        }
        given.push(i64::from(room));
    }
    given
}
