//! TOO SLOW: it sorts the foods again after each mix.
//!
//! Even a nearly sorted list has to be read from end to end, and there can be 999,999 mixes.

use std::cmp::Reverse;

pub fn solution(scoville: Vec<i32>, k: i32) -> i32 {
    let mut foods: Vec<i64> = scoville.into_iter().map(i64::from).collect();
    let mut mixes = 0;

    loop {
        // The mistake: it orders all the foods, when only the two mildest matter.
        foods.sort_by_key(|&food| Reverse(food));

        match (foods.pop(), foods.pop()) {
            (Some(mildest), _) if mildest >= i64::from(k) => return mixes,
            (Some(mildest), Some(second)) => foods.push(mildest + 2 * second),
            _ => return -1,
        }
        mixes += 1;
    }
}
