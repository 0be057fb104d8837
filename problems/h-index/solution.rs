//! H-Index: rank the papers from the most cited down. There are h papers with at least h citations
//! exactly when the paper of rank h has that many, so find the last rank for which that holds.
//!
//! Time O(n log n) for the sort; memory O(1) besides the input.

use std::cmp::Reverse;

pub fn solution(mut citations: Vec<i32>) -> i32 {
    citations.sort_unstable_by_key(|&cited| Reverse(cited));

    let mut h = 0;
    for (cited, rank) in citations.into_iter().zip(1..) {
        // Citations fall while ranks rise, so after the first failure no rank can hold.
        if cited < rank {
            break;
        }
        h = rank;
    }
    h
}
