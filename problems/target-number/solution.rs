//! 타겟 넘버: give the first number each sign in turn, and what is left is the same question about
//! the other numbers and another target. Twenty numbers have only about a million signings.
//!
//! Time O(2ⁿ); memory O(n) for the recursion.

pub fn solution(numbers: Vec<i32>, target: i32) -> i32 {
    ways(&numbers, target)
}

fn ways(numbers: &[i32], target: i32) -> i32 {
    match numbers {
        // Every number must be used, so the target is tested only here.
        [] => i32::from(target == 0),
        [first, rest @ ..] => ways(rest, target - first) + ways(rest, target + first),
    }
}
