//! 소수 찾기: the sieve of Eratosthenes. Cross out the multiples of each prime up to √n, and count
//! the numbers that are left.
//!
//! Time O(n log log n); memory O(n).

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut is_prime = vec![true; n + 1];
    is_prime[0] = false;
    is_prime[1] = false;

    for number in 2..=n.isqrt() {
        if is_prime[number] {
            // A multiple below the square has a smaller factor, and is crossed out already.
            for multiple in (number * number..=n).step_by(number) {
                is_prime[multiple] = false;
            }
        }
    }
    is_prime.iter().filter(|&&prime| prime).count() as i32
}
