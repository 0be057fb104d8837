//! TOO SLOW: it goes through every set of kinds that could be worn, and adds up their outfits.
//!
//! Thirty items look few, but thirty kinds have over a billion subsets.

use std::collections::HashMap;

pub fn solution(clothes: Vec<Vec<String>>) -> i32 {
    let mut items_by_kind: HashMap<&str, i32> = HashMap::new();
    for item in &clothes {
        *items_by_kind.entry(&item[1]).or_default() += 1;
    }
    let counts: Vec<i32> = items_by_kind.into_values().collect();

    let mut outfits = 0;
    // The mistake: this sum has 2³⁰ - 1 terms, though it factors into one short product.
    for subset in 1..1_u32 << counts.len() {
        let worn_kinds = (0..counts.len()).filter(|kind| subset & (1 << kind) != 0);
        outfits += worn_kinds.map(|kind| counts[kind]).product::<i32>();
    }
    outfits
}
