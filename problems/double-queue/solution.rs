//! 이중우선순위큐: a heap reaches only one end, but an ordered map reaches both. A number may be in
//! the queue several times, so the map holds how many copies there are of each.
//!
//! Time O(n log n); memory O(n).

use std::collections::BTreeMap;

pub fn solution(operations: Vec<String>) -> Vec<i32> {
    let mut copies: BTreeMap<i32, usize> = BTreeMap::new();

    for operation in &operations {
        if let Some(number) = operation.strip_prefix("I ") {
            let number = number.parse().expect("an integer follows `I`");
            *copies.entry(number).or_default() += 1;
            continue;
        }

        // An empty map has no ends, so a deletion from it does nothing.
        let end = if operation == "D 1" { copies.last_entry() } else { copies.first_entry() };
        if let Some(mut end) = end {
            *end.get_mut() -= 1;
            if *end.get() == 0 {
                end.remove();
            }
        }
    }

    match (copies.last_key_value(), copies.first_key_value()) {
        (Some((&greatest, _)), Some((&least, _))) => vec![greatest, least],
        _ => vec![0, 0],
    }
}
