//! WRONG: it pays the requests in the order given.
//!
//! A large request near the front takes the money of several small ones.

pub fn solution(d: Vec<i32>, mut budget: i32) -> i32 {
    let mut funded = 0;
    // The mistake: `d` is not sorted.
    for request in d {
        if request <= budget {
            budget -= request;
            funded += 1;
        }
    }
    funded
}
