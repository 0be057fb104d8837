//! WRONG: it looks for the end only after a round.
//!
//! "1" needs no round at all, and this counts one.

pub fn solution(mut s: String) -> Vec<i32> {
    let mut rounds = 0;
    let mut removed = 0;
    loop {
        let ones = s.chars().filter(|&digit| digit == '1').count();
        removed += s.len() - ones;
        s = format!("{ones:b}");
        rounds += 1;
        // The mistake: this test belongs before the round.
        if s == "1" {
            return vec![rounds, removed as i32];
        }
    }
}
