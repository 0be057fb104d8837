//! TOO SLOW: it divides each number by everything below it.
//!
//! The count is right. But a prime p costs p divisions, and the primes up to 1,000,000 add up to
//! over 37 billion.

pub fn solution(n: i32) -> i32 {
    // The mistake: a number with no divisor up to its root has none beyond it either.
    let is_prime = |number: i32| (2..number).all(|divisor| number % divisor != 0);
    (2..=n).filter(|&number| is_prime(number)).count() as i32
}
