//! 3진법 뒤집기: division by 3 gives the digits from the last one. Each is appended to the answer, so
//! the last digit ends up first.
//!
//! Time O(log n); memory O(1).

pub fn solution(mut n: i32) -> i32 {
    let mut reversed = 0;
    while n > 0 {
        reversed = reversed * 3 + n % 3;
        n /= 3;
    }
    reversed
}
