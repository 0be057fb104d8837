//! 콜라 문제: trade as many empties as possible, drink what comes back, and go again.
//!
//! Each round loses at least one bottle, so time is O(n) at worst; memory O(1).

pub fn solution(a: i32, b: i32, n: i32) -> i32 {
    let mut empties = n;
    let mut received = 0;
    while empties >= a {
        let full = empties / a * b;
        received += full;
        empties = empties % a + full;
    }
    received
}
