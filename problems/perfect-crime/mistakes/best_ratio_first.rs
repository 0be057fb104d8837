//! WRONG: it gives B the items that spare A the most for each of B's traces.
//!
//! Items cannot be split, so the best ratio may waste room. With [[2, 1], [3, 3]] and m = 4, B
//! takes the first and leaves A 3 traces, though taking the second leaves 2.

pub fn solution(mut info: Vec<Vec<i32>>, n: i32, m: i32) -> i32 {
    // The mistake: no order of the items makes taking them greedily right.
    info.sort_by(|left, right| (right[0] * left[1]).cmp(&(left[0] * right[1])));
    let (mut by_a, mut by_b) = (0, 0);
    for item in info {
        if by_b + item[1] < m {
            by_b += item[1];
        } else {
            by_a += item[0];
        }
    }
    if by_a >= n {
        return -1;
    }
    by_a
}
