//! WRONG: it tries divisors below the square root, but not the root itself.
//!
//! The square of a prime has no other divisor, so 4, 9, 25 and 121 pass as primes. The examples
//! make no such square.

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
    // The mistake: `<` in place of `<=`.
    let mut divisors = (2..).take_while(|divisor| divisor * divisor < number);
    number >= 2 && divisors.all(|divisor| !number.is_multiple_of(divisor))
}
