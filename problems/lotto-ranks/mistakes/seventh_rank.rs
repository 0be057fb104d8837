//! WRONG: it caps the worst rank at 6, but not the best.
//!
//! A ticket with no match and no unreadable number gets rank 7. No example has one.

pub fn solution(lottos: Vec<i32>, win_nums: Vec<i32>) -> Vec<i32> {
    let unreadable = lottos.iter().filter(|&&number| number == 0).count() as i32;
    let matches = lottos.iter().filter(|&number| win_nums.contains(number)).count() as i32;
    // The mistake: the first rank needs `.min(6)` too.
    vec![7 - matches - unreadable, (7 - matches).min(6)]
}
