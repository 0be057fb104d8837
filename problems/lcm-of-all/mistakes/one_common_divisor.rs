//! WRONG: it takes out only the divisor that all the numbers share.
//!
//! A factor that just some of them share is counted again: [6, 10, 15] gives 900 in place of 30.

pub fn solution(arr: Vec<i32>) -> i32 {
    let common = arr.iter().fold(0, |common, &number| gcd(common, number));
    // The mistake: this formula holds for two numbers only.
    common * arr.iter().map(|number| number / common).product::<i32>()
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        return a;
    }
    gcd(b, a % b)
}
