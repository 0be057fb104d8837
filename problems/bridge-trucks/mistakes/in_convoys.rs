//! WRONG: a truck that does not fit waits until the bridge is empty.
//!
//! It may enter as soon as enough weight has left. With a length of 3 and a limit of 10, the last of
//! [5, 5, 5] enters at second 4, as the first leaves, and not at second 5.

pub fn solution(bridge_length: i32, weight: i32, truck_weights: Vec<i32>) -> i32 {
    let mut load = 0;
    let mut now = 0;

    for truck in truck_weights {
        if load + truck <= weight {
            now += 1;
            load += truck;
        } else {
            // The mistake: the trucks on the bridge leave one by one, not as a group.
            now += bridge_length;
            load = truck;
        }
    }
    now + bridge_length
}
