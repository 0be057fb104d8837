//! WRONG: it gets one bottle for each trade, as in the old riddle.
//!
//! The shop gives b. In both examples b is 1.

pub fn solution(a: i32, _b: i32, n: i32) -> i32 {
    let mut empties = n;
    let mut received = 0;
    while empties >= a {
        // The mistake: no `* b`.
        let full = empties / a;
        received += full;
        empties = empties % a + full;
    }
    received
}
