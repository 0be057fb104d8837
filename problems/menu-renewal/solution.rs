//! 메뉴 리뉴얼: a menu that anyone ordered is a combination of one order's dishes. So for each size,
//! list the combinations of every order, count them in a map, and keep the commonest.
//!
//! Time O(n · 2ᵈ · d) for each size, with n orders of up to d dishes; memory the same.

use std::collections::HashMap;

pub fn solution(orders: Vec<String>, course: Vec<i32>) -> Vec<String> {
    let mut menus = Vec::new();
    for size in course {
        let mut counts = HashMap::new();
        for order in &orders {
            let mut dishes: Vec<char> = order.chars().collect();
            // Sorted dishes spell each combination in one way only.
            dishes.sort_unstable();
            count_combinations(&dishes, size as usize, &mut String::new(), &mut counts);
        }

        let most = counts.values().copied().max().unwrap_or(0);
        for (menu, count) in counts {
            if count == most && count >= 2 {
                menus.push(menu);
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
