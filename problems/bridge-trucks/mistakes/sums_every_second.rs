//! SLOW, BUT ACCEPTED: it moves the bridge on one place a second, and adds up all its places.
//!
//! 10,000 heavy trucks on a bridge of 10,000 places take 10⁸ seconds, and so 10¹² additions.

use std::collections::VecDeque;

pub fn solution(bridge_length: i32, weight: i32, truck_weights: Vec<i32>) -> i32 {
    let mut places = VecDeque::from(vec![0; bridge_length as usize]);
    let mut waiting = truck_weights.into_iter().peekable();
    let mut now = 0;

    while waiting.peek().is_some() {
        now += 1;
        places.pop_front();

        // The mistake: a running total would change by just the truck that left or entered.
        let load: i32 = places.iter().sum();
        places.push_back(waiting.next_if(|truck| load + truck <= weight).unwrap_or(0));
    }
    now + bridge_length
}
