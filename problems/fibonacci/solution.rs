//! 피보나치 수: fill a table from F(0) upwards, so that each number is worked out once. The remainder
//! of a sum depends only on the remainders of its parts, so the table holds nothing but remainders.
//!
//! Time O(n); memory O(n).

const MODULUS: i32 = 1_234_567;

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut fibonacci = vec![0; n + 1];
    fibonacci[1] = 1;
    for index in 2..=n {
        fibonacci[index] = (fibonacci[index - 1] + fibonacci[index - 2]) % MODULUS;
    }
    fibonacci[n]
}
