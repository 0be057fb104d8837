//! TOO SLOW: it reads all k stones of every window to find their maximum.
//!
//! With 200,000 stones and k = 100,000, that is 10 billion reads.

pub fn solution(stones: Vec<i32>, k: i32) -> i32 {
    // The mistake: neighbouring windows share all but one stone, and nothing is reused.
    let maxima = stones.windows(k as usize).filter_map(|window| window.iter().max());
    *maxima.min().expect("k is at most the number of stones")
}
