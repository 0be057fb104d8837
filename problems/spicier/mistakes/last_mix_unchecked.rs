//! WRONG: it gives up as soon as one food is left, without tasting it.
//!
//! [1, 2] mixes to 5, so for a k of 5 the answer is 1, not -1.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(scoville: Vec<i32>, k: i32) -> i32 {
    let mut foods: BinaryHeap<Reverse<i64>> =
        scoville.into_iter().map(|food| Reverse(i64::from(food))).collect();
    let mut mixes = 0;

    // The mistake: it demands two foods before it looks at the first.
    while let (Some(Reverse(mildest)), Some(Reverse(second))) = (foods.pop(), foods.pop()) {
        if mildest >= i64::from(k) {
            return mixes;
        }

        foods.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
    -1
}
