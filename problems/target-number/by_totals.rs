//! 타겟 넘버, by counting: signings that reach the same total have the same future, so keep only
//! how many there are of each total.
//!
//! Time O(n × S) and memory O(S), where S is the sum of the numbers.

use std::collections::HashMap;

pub fn solution(numbers: Vec<i32>, target: i32) -> i32 {
    let mut ways = HashMap::from([(0, 1)]);
    for number in numbers {
        let mut next = HashMap::new();
        for (total, count) in ways {
            *next.entry(total + number).or_default() += count;
            *next.entry(total - number).or_default() += count;
        }
        ways = next;
    }
    ways.get(&target).copied().unwrap_or(0)
}
