//! 같은 숫자는 싫어, with a stack: a digit starts a new run when it differs from the last one kept.
//!
//! Time O(n); memory O(n) for the answer.

pub fn solution(arr: Vec<i32>) -> Vec<i32> {
    let mut kept = Vec::new();
    for digit in arr {
        // An empty stack gives `None`, which differs from every digit.
        if kept.last() != Some(&digit) {
            kept.push(digit);
        }
    }
    kept
}
