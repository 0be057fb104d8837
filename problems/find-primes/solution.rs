//! 소수 찾기: list every permutation of one or more slips by backtracking. Different permutations can
//! spell the same number, so gather the numbers in a set, and then test each of them once.
//!
//! Time: at most 13,699 numbers, each with up to 3,161 trial divisions; memory: those numbers.

use std::collections::HashSet;

pub fn solution(numbers: String) -> i32 {
    let digits: Vec<u32> = numbers.bytes().map(|digit| u32::from(digit - b'0')).collect();
    let mut is_used = vec![false; digits.len()];
    let mut made = HashSet::new();
    extend(0, &digits, &mut is_used, &mut made);

    made.into_iter().filter(|&number| is_prime(number)).count() as i32
}

/// Adds to `made` every number that the unused slips can extend `number` to.
fn extend(number: u32, digits: &[u32], is_used: &mut [bool], made: &mut HashSet<u32>) {
    for slip in 0..digits.len() {
        if is_used[slip] {
            continue;
        }
        let longer = number * 10 + digits[slip];
        made.insert(longer);

        is_used[slip] = true;
        extend(longer, digits, is_used, made);
        is_used[slip] = false;
    }
}

fn is_prime(number: u32) -> bool {
    if number < 2 {
        return false;
    }
    // Of two factors, the smaller is at most the square root.
    for divisor in 2..=number.isqrt() {
        if number.is_multiple_of(divisor) {
            return false;
        }
    }
    true
}
