//! 크기가 작은 부분 문자열: cut out each piece as long as `p`, and compare it as a number.
//! Eighteen digits fit an `i64`.
//!
//! Time O(nm) for n digits in `t` and m in `p`; memory O(1).

pub fn solution(t: String, p: String) -> i32 {
    let bound: i64 = p.parse().unwrap();
    let mut count = 0;
    for start in 0..=t.len() - p.len() {
        let piece: i64 = t[start..start + p.len()].parse().unwrap();
        if piece <= bound {
            count += 1;
        }
    }
    count
}
