//! TOO SLOW: it tries every divisor below the number.
//!
//! For a prime of thirteen digits that is 10¹² divisions, where 10⁶ would do.

pub fn solution(mut n: i32, k: i32) -> i32 {
    let mut digits = String::new();
    while n > 0 {
        digits.insert_str(0, &(n % k).to_string());
        n /= k;
    }
    let runs = digits.split('0').filter_map(|run| run.parse::<i64>().ok());
    // The mistake: the divisors can stop at the square root.
    runs.filter(|&run| run >= 2 && (2..run).all(|it| run % it != 0)).count() as i32
}
