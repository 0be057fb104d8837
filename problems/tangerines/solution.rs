//! 귤 고르기: count the tangerines of each size, and pack the most plentiful sizes first. No other
//! choice of as many sizes holds more fruit.
//!
//! Time O(n log n); memory O(n).

use std::collections::HashMap;

pub fn solution(k: i32, tangerine: Vec<i32>) -> i32 {
    let mut count_of_size: HashMap<i32, i32> = HashMap::new();
    for size in tangerine {
        *count_of_size.entry(size).or_insert(0) += 1;
    }
    let mut counts: Vec<i32> = count_of_size.into_values().collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));

    let mut packed = 0;
    let mut kinds = 0;
    for count in counts {
        if packed >= k {
            break;
        }
        packed += count;
        kinds += 1;
    }
    kinds
}
