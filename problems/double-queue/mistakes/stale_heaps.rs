//! WRONG: it has a heap for each end, and brings them into step only when the queue is empty.
//!
//! After "I 1", "I 2", "D 1", "I 3" and "D -1", only the 3 is left. But the min-heap still has the
//! 2 that was deleted from the other end, and gives it as the least.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(operations: Vec<String>) -> Vec<i32> {
    let mut highest = BinaryHeap::new();
    let mut lowest = BinaryHeap::new();
    let mut length = 0;

    for operation in &operations {
        if let Some(number) = operation.strip_prefix("I ") {
            let number: i32 = number.parse().expect("an integer follows `I`");
            highest.push(number);
            lowest.push(Reverse(number));
            length += 1;
        } else if length > 1 {
            // The mistake: the deleted number stays in the other heap, and nothing marks it.
            if operation == "D 1" {
                highest.pop();
            } else {
                lowest.pop();
            }
            length -= 1;
        } else {
            highest.clear();
            lowest.clear();
            length = 0;
        }
    }

    match (highest.pop(), lowest.pop()) {
        (Some(greatest), Some(Reverse(least))) => vec![greatest, least],
        _ => vec![0, 0],
    }
}
