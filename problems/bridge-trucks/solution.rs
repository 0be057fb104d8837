//! 다리를 지나는 트럭: a truck enters one second after the one before it, unless it has to wait for
//! others to leave. They leave in order and at known times, so the clock can jump to those times.
//!
//! Time O(n), however long the bridge; memory O(n).

use std::collections::VecDeque;

struct Crossing {
    weight: i32,
    leaves_at: i32,
}

pub fn solution(bridge_length: i32, weight: i32, truck_weights: Vec<i32>) -> i32 {
    let mut bridge: VecDeque<Crossing> = VecDeque::new();
    let mut load = 0;
    let mut now = 0;

    for truck in truck_weights {
        // With one entry a second, there are never more than `bridge_length` trucks on the bridge.
        now += 1;

        while load + truck > weight {
            let front = bridge.pop_front().expect("an empty bridge bears any truck");
            load -= front.weight;
            // Trucks are taken off only when their weight matters, so this one may be long gone.
            now = now.max(front.leaves_at);
        }

        load += truck;
        bridge.push_back(Crossing { weight: truck, leaves_at: now + bridge_length });
    }
    now + bridge_length
}
