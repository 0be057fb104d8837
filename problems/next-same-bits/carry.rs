//! 다음 큰 숫자, without a search: the lowest run of ones gives its top one to the zero above it,
//! and the rest of the run drops to the low end. So 100_1110 becomes 101_0011.
//!
//! Time O(1); memory O(1).

pub fn solution(n: i32) -> i32 {
    let lowest_one = 1 << n.trailing_zeros();
    // The addition carries through the run, and leaves a single one above it.
    let carried = n + lowest_one;
    let lost_ones = n.count_ones() - carried.count_ones();
    carried + (1 << lost_ones) - 1
}
