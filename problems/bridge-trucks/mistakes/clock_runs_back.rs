//! WRONG: it sets the clock to the time at which the front truck leaves, even if that has passed.
//!
//! With a length of 1 and a limit of 2, the last of [1, 1, 1] then enters together with the second.

use std::collections::VecDeque;

pub fn solution(bridge_length: i32, weight: i32, truck_weights: Vec<i32>) -> i32 {
    let mut bridge = VecDeque::new();
    let mut load = 0;
    let mut now = 0;

    for truck in truck_weights {
        now += 1;
        while load + truck > weight {
            let (front, leaves_at) = bridge.pop_front().expect("an empty bridge bears any truck");
            load -= front;
            // The mistake: this should be the later of the two times.
            now = leaves_at;
        }

        load += truck;
        bridge.push_back((truck, now + bridge_length));
    }
    now + bridge_length
}
