//! 자릿수 더하기: `% 10` reads the last digit, and `/ 10` drops it.
//!
//! Time O(log n); memory O(1).

pub fn solution(mut n: i32) -> i32 {
    let mut sum = 0;
    while n > 0 {
        sum += n % 10;
        n /= 10;
    }
    sum
}
