//! WRONG: its only candidates are all that two orders have in common.
//!
//! A part of such an overlap is a menu too. For ["ABC", "ABC"] and the size 2 it finds nothing.

use std::collections::BTreeSet;

pub fn solution(orders: Vec<String>, course: Vec<i32>) -> Vec<String> {
    let mut candidates = BTreeSet::new();
    for (index, first) in orders.iter().enumerate() {
        for second in &orders[index + 1..] {
            let is_shared = |dish: &char| first.contains(*dish) && second.contains(*dish);
            // The mistake: the smaller combinations of these dishes are left out.
            candidates.insert(('A'..='Z').filter(is_shared).collect::<String>());
        }
    }

    let guests = |menu: &str| {
        orders.iter().filter(|order| menu.chars().all(|dish| order.contains(dish))).count()
    };
    let mut menus = Vec::new();
    for size in course {
        let sized = candidates.iter().filter(|menu| menu.len() == size as usize);
        let most = sized.clone().map(|menu| guests(menu)).max();
        menus.extend(sized.filter(|menu| Some(guests(menu)) == most).cloned());
    }
    menus.sort();
    menus
}
