//! 숫자의 표현: keep a run `first..=last` and its sum. Extend it at the top, and drop numbers from
//! the bottom while the sum is too large. Neither end ever has to move back.
//!
//! Time O(n); memory O(1).

pub fn solution(n: i32) -> i32 {
    let mut ways = 0;
    let mut first = 1;
    let mut sum = 0;
    for last in 1..=n {
        sum += last;
        while sum > n {
            sum -= first;
            first += 1;
        }
        if sum == n {
            ways += 1;
        }
    }
    ways
}
