//! 롤케이크 자르기: move the cut from left to right. Each step hands one topping from the right piece
//! to the left, so a count of each kind on each side tells how many kinds the pieces have.
//!
//! Time O(n + k) for k possible kinds; memory O(k).

const LAST_KIND: usize = 10_000;

pub fn solution(topping: Vec<i32>) -> i32 {
    let mut left = vec![0; LAST_KIND + 1];
    let mut right = vec![0; LAST_KIND + 1];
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
