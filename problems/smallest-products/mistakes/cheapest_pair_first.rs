//! WRONG: it always takes the smallest product that is left.
//!
//! That leaves the two largest numbers for each other, and gives the greatest sum of all.

pub fn solution(mut a: Vec<i32>, mut b: Vec<i32>) -> i32 {
    // The mistake: the lists should run in opposite directions.
    a.sort_unstable();
    b.sort_unstable();
    a.iter().zip(&b).map(|(x, y)| x * y).sum()
}
