//! 완주하지 못한 선수: names repeat, so count them. Each finisher leaves a ticket under their name,
//! each participant takes one, and the participant who finds none left is the answer.
//!
//! Time O(n), memory O(n).

use std::collections::HashMap;

pub fn solution(participant: Vec<String>, completion: Vec<String>) -> String {
    let mut tickets: HashMap<String, u32> = HashMap::with_capacity(completion.len());
    for name in completion {
        *tickets.entry(name).or_default() += 1;
    }
    for name in participant {
        match tickets.get_mut(&name) {
            Some(left) if *left > 0 => *left -= 1,
            _ => return name,
        }
    }
    unreachable!("exactly one participant did not finish")
}
