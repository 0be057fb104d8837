//! 최댓값과 최솟값: split the text at its spaces, turn each piece into a number, and only then
//! compare.
//!
//! Time and memory O(n).

pub fn solution(s: String) -> String {
    let numbers: Vec<i32> =
        s.split(' ').map(|word| word.parse().expect("each word is an integer")).collect();
    let smallest = numbers.iter().min().expect("there are two numbers or more");
    let largest = numbers.iter().max().expect("there are two numbers or more");
    format!("{smallest} {largest}")
}
