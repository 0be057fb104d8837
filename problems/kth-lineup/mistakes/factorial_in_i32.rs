//! WRONG: it keeps the factorial in an `i32`.
//!
//! That holds 12!, but not 13!.

pub fn solution(n: i32, k: i64) -> Vec<i32> {
    let mut waiting: Vec<i32> = (1..=n).collect();
    // The mistake: 20! needs 62 bits.
    let mut block: i32 = (1..=n).product();
    let mut to_skip = k - 1;

    let mut line = Vec::new();
    while !waiting.is_empty() {
        block /= waiting.len() as i32;
        line.push(waiting.remove((to_skip / i64::from(block)) as usize));
        to_skip %= i64::from(block);
    }
    line
}
