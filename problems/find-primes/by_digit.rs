//! 소수 찾기 with no set of the numbers made. Choosing the next digit by its value, not by its slip,
//! and never starting with 0, reaches each number exactly once.
//!
//! Time: at most 13,699 numbers, each with up to 3,161 trial divisions; memory O(length).

pub fn solution(numbers: String) -> i32 {
    let mut unused = [0; 10];
    for digit in numbers.bytes() {
        unused[usize::from(digit - b'0')] += 1;
    }
    count_primes(0, &mut unused)
}

/// The primes among `number` and all that the unused digits can extend it to.
fn count_primes(number: u32, unused: &mut [u8; 10]) -> i32 {
    let mut primes = i32::from(is_prime(number));

    // A leading zero would only spell a shorter number again.
    let least_digit = if number == 0 { 1 } else { 0 };
    for digit in least_digit..10 {
        if unused[digit] > 0 {
            unused[digit] -= 1;
            primes += count_primes(number * 10 + digit as u32, unused);
            unused[digit] += 1;
        }
    }
    primes
}

/// Of two factors, the smaller is at most the square root.
fn is_prime(number: u32) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}
