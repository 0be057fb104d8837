//! TOO SLOW: it counts the kinds of both pieces anew for every cut.
//!
//! That is O(n²), or 10^12 steps for a million toppings.

use std::collections::HashSet;

pub fn solution(topping: Vec<i32>) -> i32 {
    let kinds = |piece: &[i32]| piece.iter().collect::<HashSet<_>>().len();
    // The mistake: one cut differs from the next by a single topping.
    (1..topping.len()).filter(|&cut| kinds(&topping[..cut]) == kinds(&topping[cut..])).count()
        as i32
}
