//! 자연수 뒤집어 배열로 만들기: `% 10` gives the last digit and `/ 10` drops it, so the digits come
//! out in reverse by themselves.
//!
//! Time and memory O(log n).

pub fn solution(mut n: i64) -> Vec<i32> {
    let mut digits = Vec::new();
    while n > 0 {
        digits.push((n % 10) as i32);
        n /= 10;
    }
    digits
}
