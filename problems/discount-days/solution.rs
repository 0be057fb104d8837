//! 할인 행사: slide a window of ten days along the sales, and keep a count of each product in it.
//! One product enters and one leaves each day. A window fits if it has every wanted quantity.
//!
//! Time O(d × w) for d days and w wanted products; memory O(d).

use std::collections::HashMap;

const DAYS: usize = 10;

pub fn solution(want: Vec<String>, number: Vec<i32>, discount: Vec<String>) -> i32 {
    let mut on_sale: HashMap<&str, i32> = HashMap::new();
    let mut good_days = 0;
    for day in 0..discount.len() {
        *on_sale.entry(&discount[day]).or_insert(0) += 1;
        if day >= DAYS {
            *on_sale.entry(&discount[day - DAYS]).or_insert(0) -= 1;
        }
        // The quantities add up to ten, so a window that is not yet full never fits.
        if (0..want.len()).all(|i| on_sale.get(want[i].as_str()) == Some(&number[i])) {
            good_days += 1;
        }
    }
    good_days
}
