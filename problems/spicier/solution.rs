//! 더 맵게: every step needs the two mildest foods and puts one back, which is what a min-heap is
//! for. Once the mildest food is hot enough, they all are.
//!
//! Time O(n log n), since each mix leaves one food fewer; memory O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(scoville: Vec<i32>, k: i32) -> i32 {
    // Two foods just under 10⁹ would mix to more than an i32 holds.
    let mut foods: BinaryHeap<Reverse<i64>> =
        scoville.into_iter().map(|food| Reverse(i64::from(food))).collect();
    let mut mixes = 0;

    while let Some(Reverse(mildest)) = foods.pop() {
        if mildest >= i64::from(k) {
            return mixes;
        }

        let Some(Reverse(second)) = foods.pop() else { break };
        foods.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
    -1
}
