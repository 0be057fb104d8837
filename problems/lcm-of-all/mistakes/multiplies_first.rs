//! WRONG: it multiplies before it divides.
//!
//! The answer fits an `i32`, but the product on the way need not: [59, 61, 63, 100, 100] overflows.

pub fn solution(arr: Vec<i32>) -> i32 {
    let mut multiple = 1;
    for number in arr {
        // The mistake: `multiple * number` can be 100 times the answer.
        multiple = multiple * number / gcd(multiple, number);
    }
    multiple
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        return a;
    }
    gcd(b, a % b)
}
