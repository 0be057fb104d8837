//! TOO SLOW: it makes the lines in order until it comes to number k.
//!
//! That is O(k) steps, and k can be 20!, which is about 2.4 × 10¹⁸.

pub fn solution(n: i32, k: i64) -> Vec<i32> {
    let mut line: Vec<i32> = (1..=n).collect();
    // The mistake: whole blocks of lines could be skipped by one division.
    for _ in 1..k {
        advance(&mut line);
    }
    line
}

/// Turns a line that is not the last into the one after it.
fn advance(line: &mut [i32]) {
    let pivot = line.windows(2).rposition(|pair| pair[0] < pair[1]).expect("not the last line");
    let larger = line.iter().rposition(|&person| person > line[pivot]).expect("one follows");
    line.swap(pivot, larger);
    line[pivot + 1..].reverse();
}
