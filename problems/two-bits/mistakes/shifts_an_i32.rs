//! WRONG: it makes the bit as an i32, and widens it afterwards.
//!
//! A number may end in 49 ones, and an i32 holds only 31 of those bits.

pub fn solution(numbers: Vec<i64>) -> Vec<i64> {
    let mut answers = Vec::new();
    for number in numbers {
        // The mistake: nothing makes this 1 an i64, so it is an i32.
        let step = 1 << number.trailing_ones().saturating_sub(1);
        answers.push(number + i64::from(step));
    }
    answers
}
