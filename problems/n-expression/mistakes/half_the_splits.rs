//! WRONG: it tries each split in one order only, with the longer part as the dividend.
//!
//! That is enough for + and ×. But the part with fewer copies can be the larger, as in
//! 555 / (5 + 5 + 5 + 5).
//! With N = 9, this needs seven copies for 24, where six are enough.

use std::collections::HashSet;

pub fn solution(n: i32, number: i32) -> i32 {
    let mut values: Vec<HashSet<i32>> = vec![HashSet::new()];
    let mut side_by_side = 0;

    for uses in 1..=8 {
        side_by_side = side_by_side * 10 + n;
        let mut made = HashSet::from([side_by_side]);
        for left_uses in 1..=uses / 2 {
            for &left in &values[left_uses] {
                for &right in &values[uses - left_uses] {
                    made.extend([left + right, left * right, (left - right).abs()]);
                    // The mistake: the shorter part can be the dividend too.
                    made.extend(right.checked_div(left));
                }
            }
        }
        if made.contains(&number) {
            return uses as i32;
        }
        values.push(made);
    }
    -1
}
