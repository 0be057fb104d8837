//! 콜라츠 추측: follow the rule, and look for 1 after 0, 1, ..., 500 steps.
//!
//! Time is at most 500 steps; memory O(1).

const MOST_STEPS: i32 = 500;

pub fn solution(num: i32) -> i32 {
    // The start fits an i32, but the values on the way do not.
    let mut value = i64::from(num);
    for steps in 0..=MOST_STEPS {
        if value == 1 {
            return steps;
        }
        value = if value % 2 == 0 { value / 2 } else { 3 * value + 1 };
    }
    -1
}
