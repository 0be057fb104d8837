//! 약수의 개수와 덧셈: count each number's divisors by trying them all, then add or subtract it.
//!
//! Time O(right²), at most half a million steps; memory O(1).

pub fn solution(left: i32, right: i32) -> i32 {
    let mut total = 0;
    for number in left..=right {
        let divisors = (1..=number).filter(|&divisor| number % divisor == 0).count();
        if divisors % 2 == 0 {
            total += number;
        } else {
            total -= number;
        }
    }
    total
}
