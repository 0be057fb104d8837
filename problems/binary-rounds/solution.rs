//! 이진 변환 반복하기: do as the rules say. Only the number of ones matters to the next round, so
//! count them, and write that count in binary.
//!
//! Time O(n), since one round leaves about log n digits; memory O(log n) besides the input.

pub fn solution(mut s: String) -> Vec<i32> {
    let mut rounds = 0;
    let mut removed = 0;
    while s != "1" {
        let ones = s.chars().filter(|&digit| digit == '1').count();
        removed += s.len() - ones;
        s = format!("{ones:b}");
        rounds += 1;
    }
    vec![rounds, removed as i32]
}
