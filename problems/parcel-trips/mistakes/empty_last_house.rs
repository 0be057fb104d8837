//! WRONG: its first trip always goes to the last house.
//!
//! That house may need nothing, and so may all the others. In both examples it awaits a delivery.

pub fn solution(cap: i32, n: i32, mut deliveries: Vec<i32>, mut pickups: Vec<i32>) -> i64 {
    // The mistake: the houses that need nothing are dropped only after a trip.
    let mut farthest = n as usize;
    let mut distance = 0;
    while farthest > 0 {
        distance += 2 * farthest as i64;
        serve_from_far_end(&mut deliveries, cap);
        serve_from_far_end(&mut pickups, cap);
        farthest = deliveries.len().max(pickups.len());
    }
    distance
}

/// Takes up to `room` boxes, and drops the houses at the end that have none left.
fn serve_from_far_end(houses: &mut Vec<i32>, mut room: i32) {
    while let Some(boxes) = houses.pop() {
        if boxes > room {
            houses.push(boxes - room);
            break;
        }
        room -= boxes;
    }
}
