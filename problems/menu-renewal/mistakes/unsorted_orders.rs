//! WRONG: it sorts the letters of a menu only after counting.
//!
//! "AB" and "BA" are then counted apart, though both guests had the same dishes.

use std::collections::HashMap;

pub fn solution(orders: Vec<String>, course: Vec<i32>) -> Vec<String> {
    let mut menus = Vec::new();
    for size in course {
        let mut counts = HashMap::new();
        for order in &orders {
            // The mistake: the dishes stay as the guest named them.
            let dishes: Vec<char> = order.chars().collect();
            count_combinations(&dishes, size as usize, &mut String::new(), &mut counts);
        }

        let most = counts.values().copied().max().unwrap_or(0);
        for (menu, count) in counts {
            if count == most && count >= 2 {
                menus.push(('A'..='Z').filter(|&dish| menu.contains(dish)).collect());
            }
        }
    }
    menus.sort();
    menus
}

/// Counts every way to fill `menu` up to `size` from `dishes`, keeping their order.
fn count_combinations(
    dishes: &[char],
    size: usize,
    menu: &mut String,
    counts: &mut HashMap<String, i32>,
) {
    if menu.len() == size {
        *counts.entry(menu.clone()).or_default() += 1;
        return;
    }
    for (index, &dish) in dishes.iter().enumerate() {
        menu.push(dish);
        count_combinations(&dishes[index + 1..], size, menu, counts);
        menu.pop();
    }
}
