//! N개의 최소공배수: take the numbers in one at a time, since lcm(a, b, c) = lcm(lcm(a, b), c).
//! For two numbers, lcm(a, b) = a / gcd(a, b) × b, and Euclid's algorithm finds the gcd.
//!
//! Time O(n log v) for n numbers up to v; memory O(log v) for the recursion.

pub fn solution(arr: Vec<i32>) -> i32 {
    let mut multiple = 1;
    for number in arr {
        // Dividing first keeps every step at or below the answer.
        multiple = multiple / gcd(multiple, number) * number;
    }
    multiple
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        return a;
    }
    gcd(b, a % b)
}
