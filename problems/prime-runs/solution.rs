//! k진수에서 소수 개수 구하기: write n in base k, split the digits at the zeros, and test each
//! run as a decimal number. A run can be far larger than n, so divide only up to its square root.
//!
//! Time O(√P) for the largest run P, which is below 10¹³; memory O(log n).

pub fn solution(n: i32, k: i32) -> i32 {
    let mut digits = Vec::new();
    let mut rest = n;
    while rest > 0 {
        digits.push(rest % k);
        rest /= k;
    }
    digits.reverse();

    // In base 3 a run can have 13 digits. An empty run reads as 0, which is no prime.
    let as_decimal = |run: &[i32]| run.iter().fold(0, |number, &digit| number * 10 + digit as u64);
    digits.split(|&digit| digit == 0).map(as_decimal).filter(|&it| is_prime(it)).count() as i32
}

/// If a number has a factor, it has one no larger than its square root.
fn is_prime(number: u64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}
