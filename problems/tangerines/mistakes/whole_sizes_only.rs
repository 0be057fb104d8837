//! WRONG: it counts a size only once the whole of it is in the box, unless it is the first.
//!
//! With k = 4 and [1, 2, 2, 3, 3, 3], one tangerine of size 2 is needed, and this answers 1.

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
        // The mistake: a size that does not fit whole still goes in, in part.
        if kinds > 0 && packed + count > k {
            break;
        }
        packed += count;
        kinds += 1;
    }
    kinds
}
