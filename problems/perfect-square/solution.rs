//! 정수 제곱근 판별: n is a square exactly when its root, rounded down, squares back to n.
//!
//! Time O(log n) at most; memory O(1).

pub fn solution(n: i64) -> i64 {
    let root = n.isqrt();
    if root * root == n {
        (root + 1).pow(2)
    } else {
        -1
    }
}
