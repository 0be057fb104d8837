//! WRONG: it takes the remainder only once, at the end.
//!
//! F(94) no longer fits a u64, and F(100000) has 20,899 digits.

pub fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut fibonacci = vec![0_u64; n + 1];
    fibonacci[1] = 1;
    for index in 2..=n {
        // The mistake: this sum needs the `%`.
        fibonacci[index] = fibonacci[index - 1] + fibonacci[index - 2];
    }
    (fibonacci[n] % 1_234_567) as i32
}
