//! 타겟 넘버: give each number both signs in turn, by a depth-first search that carries the total so
//! far. Twenty numbers have only about a million signings.
//!
//! Time O(2ⁿ); memory O(n) for the recursion.

pub fn solution(numbers: Vec<i32>, target: i32) -> i32 {
    ways(&numbers, target, 0, 0)
}

/// The ways to sign the numbers from `index` on, when those before it add up to `total`.
fn ways(numbers: &[i32], target: i32, index: usize, total: i32) -> i32 {
    // Every number must be used, so the target is tested only here.
    if index == numbers.len() {
        return i32::from(total == target);
    }
    let with_plus = ways(numbers, target, index + 1, total + numbers[index]);
    let with_minus = ways(numbers, target, index + 1, total - numbers[index]);
    with_plus + with_minus
}
