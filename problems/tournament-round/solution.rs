//! 예상 대진표: the winner of players 2m - 1 and 2m becomes player m. So follow both numbers from
//! round to round. They become equal just after the round in which the two meet.
//!
//! Time O(log n); memory O(1).

pub fn solution(n: i32, a: i32, b: i32) -> i32 {
    debug_assert!(a <= n && b <= n);
    let (mut a, mut b) = (a, b);
    let mut rounds = 0;
    while a != b {
        a = (a + 1) / 2;
        b = (b + 1) / 2;
        rounds += 1;
    }
    rounds
}
