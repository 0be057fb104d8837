//! 점 찍기: count a whole column at a time. At x, the circle's height is √(d² − x²), and the points
//! are the multiples of k from 0 up to that height.
//!
//! Time O(d / k); memory O(1).

pub fn solution(k: i32, d: i32) -> i64 {
    let (k, d) = (i64::from(k), i64::from(d));
    let mut points = 0;
    for x in (0..=d).step_by(k as usize) {
        let height = (d * d - x * x).isqrt();
        points += height / k + 1;
    }
    points
}
