//! 멀쩡한 사각형: the cut starts in one square, and enters another at each of the w - 1 upright and
//! h - 1 level lines. At gcd(w, h) - 1 points it crosses two lines at once, so it spoils
//! w + h - gcd(w, h) squares.
//!
//! Time O(log min(w, h)); memory O(1).

pub fn solution(w: i32, h: i32) -> i64 {
    let (w, h) = (i64::from(w), i64::from(h));
    let spoiled = w + h - gcd(w, h);
    w * h - spoiled
}

fn gcd(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
