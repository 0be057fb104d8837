//! 2개 이하로 다른 비트: to grow, a number must turn a 0 into a 1, and its lowest 0 adds least. The
//! second change takes back as much as it can, by clearing the 1 just below, if there is one.
//!
//! Time O(n log x) for numbers up to x; memory O(n).

pub fn solution(numbers: Vec<i64>) -> Vec<i64> {
    numbers.into_iter().map(next_within_two_bits).collect()
}

fn next_within_two_bits(number: i64) -> i64 {
    let mut lowest_zero = 1;
    while number & lowest_zero != 0 {
        lowest_zero <<= 1;
    }
    // An even number has no bit below its lowest 0, and there the shift gives 0.
    let bit_below = lowest_zero >> 1;
    number + lowest_zero - bit_below
}
