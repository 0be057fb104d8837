//! WRONG: it sets aside the foods that are hot enough from the start.
//!
//! The last mild food may need one of them as its partner. With a k of 7, [1, 9] takes one mix.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(mut scoville: Vec<i32>, k: i32) -> i32 {
    // The mistake: a food that needs no mixing can still be an ingredient.
    scoville.retain(|&food| food < k);

    let mut foods: BinaryHeap<Reverse<i64>> =
        scoville.into_iter().map(|food| Reverse(i64::from(food))).collect();
    let mut mixes = 0;

    while let Some(Reverse(mildest)) = foods.pop() {
        if mildest >= i64::from(k) {
            break;
        }

        let Some(Reverse(second)) = foods.pop() else { return -1 };
        foods.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
    mixes
}
