//! H-Index: rank the papers from the most cited down. There are h papers with at least h citations
//! exactly when the paper of rank h has that many, so count the ranks for which that holds.
//!
//! Time O(n log n) for the sort; memory O(1) besides the input.

use std::cmp::Reverse;

pub fn solution(mut citations: Vec<i32>) -> i32 {
    citations.sort_unstable_by_key(|&cited| Reverse(cited));

    // Citations fall while ranks rise, so after the first failure no rank can hold.
    let ranked = citations.into_iter().zip(1..);
    ranked.take_while(|&(cited, rank)| cited >= rank).count() as i32
}
