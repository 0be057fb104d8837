//! N으로 표현: an expression with k copies of N is either the digits side by side, or two smaller
//! expressions joined by its last operator. So the values for k come from those for fewer copies.
//!
//! Time and memory grow with the number of different values, a few thousand for seven copies.

const MOST_USES: usize = 8;

pub fn solution(n: i32, number: i32) -> i32 {
    // `values[k]` has all that exactly k copies can make. Nothing is made of none.
    let mut values: Vec<Vec<i32>> = vec![Vec::new()];
    let mut side_by_side = 0;

    for uses in 1..=MOST_USES {
        side_by_side = side_by_side * 10 + n;
        let mut made = vec![side_by_side];

        // Both orders of each split come up, which `-` and `/` need.
        for left_uses in 1..uses {
            for &left in &values[left_uses] {
                for &right in &values[uses - left_uses] {
                    made.extend([left + right, left - right, left * right]);
                    made.extend(left.checked_div(right));
                }
            }
        }
        if made.contains(&number) {
            return uses as i32;
        }

        // Without this, the lists would hold every expression in place of every value.
        if uses < MOST_USES {
            made.sort_unstable();
            made.dedup();
            values.push(made);
        }
    }
    -1
}
