//! 같은 숫자는 싫어: build the answer as a stack. A digit starts a new run exactly when it differs
//! from the top, which is the last digit kept.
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
