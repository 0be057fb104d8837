//! 최솟값 만들기: the largest number of one list does least harm beside the smallest of the other.
//! So sort the lists in opposite directions, and multiply them place by place.
//!
//! Time O(n log n); memory O(1) besides the input.

pub fn solution(a: Vec<i32>, b: Vec<i32>) -> i32 {
    let (mut a, mut b) = (a, b);
    a.sort_unstable();
    b.sort_unstable();
    b.reverse();

    // At most 1,000 products of 1,000,000, which fits an i32.
    let mut total = 0;
    for (x, y) in a.iter().zip(&b) {
        total += x * y;
    }
    total
}
