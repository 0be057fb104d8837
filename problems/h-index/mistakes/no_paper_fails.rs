//! WRONG: it answers at the first paper with fewer citations than its rank, and 0 if there is none.
//!
//! In [9, 9] no paper falls short, and h is 2, the number of papers.

use std::cmp::Reverse;

pub fn solution(mut citations: Vec<i32>) -> i32 {
    citations.sort_unstable_by_key(|&cited| Reverse(cited));

    for (&cited, rank) in citations.iter().zip(1..) {
        if cited < rank {
            return rank - 1;
        }
    }
    // The mistake: reaching this line means that every paper counts.
    0
}
