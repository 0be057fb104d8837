//! 가장 큰 수: `a` goes before `b` if `ab` is larger than `ba`. Swapping two neighbours that break
//! this rule makes the whole number larger, so the order sorted by it is the best.
//!
//! Time O(n log n), memory O(n).

pub fn solution(numbers: Vec<i32>) -> String {
    let mut texts: Vec<String> = numbers.iter().map(i32::to_string).collect();
    // Chaining compares the two concatenations without building them.
    texts.sort_unstable_by(|a, b| b.bytes().chain(a.bytes()).cmp(a.bytes().chain(b.bytes())));
    // A zero comes first only if all are zeros, and "000" is written "0".
    if texts[0] == "0" {
        return "0".to_string();
    }
    texts.concat()
}
