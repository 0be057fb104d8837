//! TOO SLOW: it tries each larger number in turn.
//!
//! For a number that ends in 49 ones, the answer is 2^48 steps away.

pub fn solution(numbers: Vec<i64>) -> Vec<i64> {
    let mut answers = Vec::new();
    for number in numbers {
        let mut candidate = number + 1;
        // The mistake: the bits of `number` already say where this will stop.
        while (candidate ^ number).count_ones() > 2 {
            candidate += 1;
        }
        answers.push(candidate);
    }
    answers
}
