//! 예산: every department counts the same, so pay the cheapest first until the money runs out.
//!
//! Time O(n log n); memory O(1) besides the input.

pub fn solution(mut d: Vec<i32>, mut budget: i32) -> i32 {
    d.sort_unstable();

    let mut funded = 0;
    for request in d {
        if request > budget {
            break;
        }
        budget -= request;
        funded += 1;
    }
    funded
}
