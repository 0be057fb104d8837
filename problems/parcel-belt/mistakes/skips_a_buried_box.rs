//! WRONG: it passes over a box that it cannot reach, and goes on loading.
//!
//! The loading ends at the first such box. With [3, 1, 2] this gives 2 in place of 1.

pub fn solution(order: Vec<i32>) -> i32 {
    let mut side_belt = Vec::new();
    let mut next_box = 1;
    let mut loaded = 0;
    for wanted in order {
        while next_box <= wanted {
            side_belt.push(next_box);
            next_box += 1;
        }
        // The mistake: any other box on top should end the loop.
        if side_belt.last() == Some(&wanted) {
            side_belt.pop();
            loaded += 1;
        }
    }
    loaded
}
