//! 숫자의 표현, by number theory: each odd divisor of n gives exactly one run. Divisors come in
//! pairs, and the smaller of a pair is at most √n.
//!
//! Time O(√n); memory O(1).

pub fn solution(n: i32) -> i32 {
    let mut ways = 0;
    let mut small = 1;
    while small * small <= n {
        if n % small == 0 {
            let large = n / small;
            if small % 2 == 1 {
                ways += 1;
            }
            if large != small && large % 2 == 1 {
                ways += 1;
            }
        }
        small += 1;
    }
    ways
}
