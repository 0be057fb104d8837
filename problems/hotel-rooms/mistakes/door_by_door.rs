//! TOO SLOW: it tries one room after another until one is free.
//!
//! When 200,000 guests want the same room, that is 20 billion tries.

use std::collections::HashSet;

pub fn solution(_k: i64, room_number: Vec<i64>) -> Vec<i64> {
    let mut taken = HashSet::new();
    let mut given = Vec::new();
    for mut room in room_number {
        // The mistake: each guest walks past the same taken rooms again.
        while !taken.insert(room) {
            room += 1;
        }
        given.push(room);
    }
    given
}
