//! WRONG: it compares whole maps, but leaves products with a count of 0 in the window's.
//!
//! Once an unwanted product has passed through, the two maps are never equal again.

use std::collections::HashMap;

const DAYS: usize = 10;

pub fn solution(want: Vec<String>, number: Vec<i32>, discount: Vec<String>) -> i32 {
    let wanted: HashMap<&str, i32> = want.iter().map(String::as_str).zip(number).collect();
    let mut on_sale: HashMap<&str, i32> = HashMap::new();
    let mut good_days = 0;
    for day in 0..discount.len() {
        *on_sale.entry(&discount[day]).or_insert(0) += 1;
        if day >= DAYS {
            // The mistake: a count that falls to 0 should be removed.
            *on_sale.entry(&discount[day - DAYS]).or_insert(0) -= 1;
        }
        if on_sale == wanted {
            good_days += 1;
        }
    }
    good_days
}
