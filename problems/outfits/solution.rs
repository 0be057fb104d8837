//! 의상: each kind is a choice of its own, between one of its items and none. The choices multiply,
//! and just one of the results, wearing nothing at all, is not allowed.
//!
//! Expected time O(n); memory O(n).

use std::collections::HashMap;

pub fn solution(clothes: Vec<Vec<String>>) -> i32 {
    let mut items_by_kind: HashMap<&str, i32> = HashMap::new();
    for item in &clothes {
        let kind = item[1].as_str();
        *items_by_kind.entry(kind).or_default() += 1;
    }

    // The product is greatest for 30 kinds of one item each, and 2³⁰ fits in an i32.
    let outfits: i32 = items_by_kind.values().map(|items| items + 1).product();
    outfits - 1
}
