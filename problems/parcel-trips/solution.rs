//! 택배 배달과 수거하기: count how often each stretch of road is driven. All boxes for a house and
//! for those beyond it cross the stretch before that house, `cap` at a time. Full boxes ride out and
//! empty ones ride back, so only the larger of the two totals matters.
//!
//! Time O(n); memory O(1) besides the input.

pub fn solution(cap: i32, n: i32, deliveries: Vec<i32>, pickups: Vec<i32>) -> i64 {
    let mut boxes_out = 0;
    let mut boxes_back = 0;
    let mut distance = 0;

    for house in (0..n as usize).rev() {
        boxes_out += deliveries[house];
        boxes_back += pickups[house];

        // Rounded up, since a part load takes a whole trip. Each trip crosses the stretch twice.
        let trips = (boxes_out.max(boxes_back) + cap - 1) / cap;
        distance += 2 * i64::from(trips);
    }
    distance
}
