//! WRONG: its tables have 10,000 entries, numbered from 0 to 9,999.
//!
//! A topping of kind 10,000 is out of bounds.

const LAST_KIND: usize = 10_000;

pub fn solution(topping: Vec<i32>) -> i32 {
    // The mistake: both tables need `LAST_KIND + 1` entries.
    let mut left = vec![0; LAST_KIND];
    let mut right = vec![0; LAST_KIND];
    for &kind in &topping {
        right[kind as usize] += 1;
    }
    let mut left_kinds = 0;
    let mut right_kinds = right.iter().filter(|&&count| count > 0).count();

    let mut fair_cuts = 0;
    for kind in topping {
        let kind = kind as usize;
        left[kind] += 1;
        if left[kind] == 1 {
            left_kinds += 1;
        }
        right[kind] -= 1;
        if right[kind] == 0 {
            right_kinds -= 1;
        }
        if left_kinds == right_kinds {
            fair_cuts += 1;
        }
    }
    fair_cuts
}
