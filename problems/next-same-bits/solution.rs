//! 다음 큰 숫자: count up from n + 1 until a number has as many ones in binary as n.
//!
//! Time O(n), since the answer is at most 2n; memory O(1).

pub fn solution(n: i32) -> i32 {
    let ones = n.count_ones();
    let mut next = n + 1;
    while next.count_ones() != ones {
        next += 1;
    }
    next
}
