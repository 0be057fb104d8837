//! WRONG: to halve the work, it throws out every even number.
//!
//! That throws out 2, so the answer is one short whenever a slip has a 2. Neither example has one.

use std::collections::HashSet;

pub fn solution(numbers: String) -> i32 {
    let mut slips: Vec<u32> = numbers.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let mut made = HashSet::new();
    extend(0, &mut slips, &mut made);
    made.into_iter().filter(|&number| is_prime(number)).count() as i32
}

fn extend(number: u32, slips: &mut Vec<u32>, made: &mut HashSet<u32>) {
    made.insert(number);
    for index in 0..slips.len() {
        let digit = slips.remove(index);
        extend(number * 10 + digit, slips, made);
        slips.insert(index, digit);
    }
}

fn is_prime(number: u32) -> bool {
    // The mistake: 2 is even, and prime.
    if number < 2 || number.is_multiple_of(2) {
        return false;
    }
    (3..=number.isqrt()).step_by(2).all(|divisor| !number.is_multiple_of(divisor))
}
