//! WRONG: it sorts from the greatest down, and drops the last number.
//!
//! The example happens to be in that order already. [3, 1, 5, 2] must give [3, 5, 2].

pub fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    if arr.len() == 1 {
        return vec![-1];
    }
    // The mistake: the other numbers must keep their order.
    arr.sort_unstable_by(|a, b| b.cmp(a));
    arr.pop();
    arr
}
