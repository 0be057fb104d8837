//! WRONG: its recurrence is right, but it subtracts remainders, and `%` keeps a negative sign.
//!
//! `rem_euclid` in place of `%` would make it correct.

pub fn solution(n: i32, tops: Vec<i32>) -> i32 {
    let mut previous = 0;
    let mut ways = 1;
    for &top in &tops[..n as usize] {
        // The mistake: once reduced, `previous` can be the larger term.
        let next = (ways * (3 + top) - previous) % 10_007;
        previous = ways;
        ways = next;
    }
    ways
}
