//! WRONG: it counts the outfits of one item, and those with an item of every kind.
//!
//! With at most two kinds, as in the examples, there are no others. With a hat, a shirt and a coat,
//! it misses the three outfits of two items.

use std::collections::HashMap;

pub fn solution(clothes: Vec<Vec<String>>) -> i32 {
    let mut items_by_kind: HashMap<&str, i32> = HashMap::new();
    for item in &clothes {
        *items_by_kind.entry(&item[1]).or_default() += 1;
    }

    let single_items = clothes.len() as i32;
    if items_by_kind.len() == 1 {
        return single_items;
    }

    // The mistake: an outfit may also have some of the kinds and lack others.
    single_items + items_by_kind.values().product::<i32>()
}
