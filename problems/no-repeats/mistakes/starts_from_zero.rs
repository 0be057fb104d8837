//! WRONG: it starts as if the digit before the list were 0.
//!
//! Zero is a digit like any other, so [0, 0, 1] loses its first run.

pub fn solution(arr: Vec<i32>) -> Vec<i32> {
    let mut kept = Vec::new();
    // The mistake: a real value stands for "none yet".
    let mut previous = 0;
    for digit in arr {
        if digit != previous {
            kept.push(digit);
        }
        previous = digit;
    }
    kept
}
