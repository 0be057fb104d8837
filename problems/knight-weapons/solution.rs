//! 기사단원의 무기: in place of finding each number's divisors, let each divisor visit its multiples.
//!
//! Time O(n log n), as n/1 + n/2 + ... + n/n is about n ln n; memory O(n).

pub fn solution(number: i32, limit: i32, power: i32) -> i32 {
    let last = number as usize;
    let mut divisor_counts = vec![0; last + 1];
    for divisor in 1..=last {
        for multiple in (divisor..=last).step_by(divisor) {
            divisor_counts[multiple] += 1;
        }
    }
    divisor_counts[1..].iter().map(|&count| if count > limit { power } else { count }).sum()
}
