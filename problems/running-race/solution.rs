//! 달리기 경주: the list says who is at a place, and a hash map says at which place a runner is.
//! A call changes two entries of each.
//!
//! Time O(n + c) for n runners and c calls; memory O(n).

use std::collections::HashMap;

pub fn solution(mut players: Vec<String>, callings: Vec<String>) -> Vec<String> {
    // The map owns copies of the names, so that `players` is free to change.
    let mut place_of = HashMap::new();
    for (place, name) in players.iter().enumerate() {
        place_of.insert(name.clone(), place);
    }

    for name in callings {
        let place = place_of[&name];
        *place_of.get_mut(&players[place - 1]).unwrap() = place;
        place_of.insert(name, place - 1);
        players.swap(place - 1, place);
    }
    players
}
