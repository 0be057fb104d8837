//! 줄 서는 방법: with m people left, each choice of the next one opens a block of (m - 1)! lines. So
//! dividing the number of lines to skip by that block tells who is next, and what is left to skip.
//!
//! Time O(n²); memory O(n).

pub fn solution(n: i32, k: i64) -> Vec<i32> {
    let mut waiting: Vec<i32> = (1..=n).collect();
    let mut block: i64 = (1..=i64::from(n)).product();
    let mut to_skip = k - 1;

    let mut line = Vec::new();
    while !waiting.is_empty() {
        block /= waiting.len() as i64;
        line.push(waiting.remove((to_skip / block) as usize));
        to_skip %= block;
    }
    line
}
