//! WRONG: it adds up the distance in an `i32`.
//!
//! With room for one box and 50 boxes at each of 100,000 houses, the distance is about 5 × 10¹¹.

pub fn solution(cap: i32, n: i32, deliveries: Vec<i32>, pickups: Vec<i32>) -> i64 {
    let mut boxes_out = 0;
    let mut boxes_back = 0;
    // The mistake: the total needs 64 bits while it grows, not only when it is returned.
    let mut distance: i32 = 0;

    for house in (0..n as usize).rev() {
        boxes_out += deliveries[house];
        boxes_back += pickups[house];

        // Rounded up, since a part load takes a whole trip. Each trip crosses the stretch twice.
        let trips = (boxes_out.max(boxes_back) + cap - 1) / cap;
        distance += 2 * trips;
    }
    i64::from(distance)
}
