//! WRONG: it takes at most one box from the side belt before it stores the next.
//!
//! With [3, 2, 1, 4], boxes 2 and 1 must both come off. This puts box 4 on top of box 1, and gives
//! 2 in place of 4.

pub fn solution(order: Vec<i32>) -> i32 {
    let mut side_belt = Vec::new();
    let mut loaded = 0;
    for arriving in 1..=order.len() as i32 {
        // The mistake: this `if` should be a `while`.
        if side_belt.last() == Some(&order[loaded]) {
            side_belt.pop();
            loaded += 1;
        }
        if arriving == order[loaded] {
            loaded += 1;
        } else {
            side_belt.push(arriving);
        }
    }
    while side_belt.pop().is_some_and(|top| top == order[loaded]) {
        loaded += 1;
    }
    loaded as i32
}
