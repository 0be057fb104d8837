//! 가장 큰 수 by trying every order.
//!
//! Time O(n! × n), so about ten numbers at most; memory O(n).

pub fn solution(numbers: Vec<i32>) -> String {
    let mut texts: Vec<String> = numbers.iter().map(i32::to_string).collect();
    let largest = largest_from(&mut texts, 0);
    let digits = largest.trim_start_matches('0');
    if digits.is_empty() { "0" } else { digits }.to_string()
}

/// The best of the orders that keep the first `fixed` texts. All are equally long, so comparing
/// them as text compares them as numbers.
fn largest_from(texts: &mut [String], fixed: usize) -> String {
    if fixed == texts.len() {
        return texts.concat();
    }
    let mut largest = String::new();
    for next in fixed..texts.len() {
        texts.swap(fixed, next);
        largest = largest.max(largest_from(texts, fixed + 1));
        texts.swap(fixed, next);
    }
    largest
}
