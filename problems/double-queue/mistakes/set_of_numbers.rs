//! WRONG: it keeps the numbers in a set, which holds each only once.
//!
//! After "I 5", "I 5" and "D 1", one 5 should be left.

use std::collections::BTreeSet;

pub fn solution(operations: Vec<String>) -> Vec<i32> {
    let mut numbers: BTreeSet<i32> = BTreeSet::new();

    for operation in &operations {
        if let Some(number) = operation.strip_prefix("I ") {
            // The mistake: inserting a number that is already there does nothing.
            numbers.insert(number.parse().expect("an integer follows `I`"));
        } else if operation == "D 1" {
            numbers.pop_last();
        } else {
            numbers.pop_first();
        }
    }

    match (numbers.last(), numbers.first()) {
        (Some(&greatest), Some(&least)) => vec![greatest, least],
        _ => vec![0, 0],
    }
}
