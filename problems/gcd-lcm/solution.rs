//! 최대공약수와 최소공배수: Euclid's algorithm gives the gcd, and gcd × lcm = n × m gives the lcm.
//!
//! Time O(log n); memory O(1).

pub fn solution(n: i32, m: i32) -> Vec<i32> {
    let divisor = gcd(n, m);
    // Divide first: n * m may overflow even when the answer fits.
    vec![divisor, n / divisor * m]
}

fn gcd(mut a: i32, mut b: i32) -> i32 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
