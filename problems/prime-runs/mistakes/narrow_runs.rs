//! WRONG: it parses each run as an `i32`, since n fits in one.
//!
//! Read as a decimal number, a run in base 3 is far larger than n. Here a failed parse is skipped
//! like an empty run, so a large prime is lost in silence.

pub fn solution(mut n: i32, k: i32) -> i32 {
    let mut digits = String::new();
    while n > 0 {
        digits.insert_str(0, &(n % k).to_string());
        n /= k;
    }
    // The mistake: a run can have 13 digits.
    let runs = digits.split('0').filter_map(|run| run.parse::<i32>().ok());
    runs.filter(|&run| run >= 2 && (2..=run.isqrt()).all(|it| run % it != 0)).count() as i32
}
