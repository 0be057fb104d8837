//! WRONG: it sorts only one of the lists.
//!
//! Both examples happen to survive that. With [3, 2, 1] and [1, 2, 3] it pairs 3 with 3, and gives
//! 14 in place of 10.

pub fn solution(a: Vec<i32>, mut b: Vec<i32>) -> i32 {
    // The mistake: `a` must rise while `b` falls.
    b.sort_unstable();
    b.reverse();
    a.iter().zip(&b).map(|(x, y)| x * y).sum()
}
