//! 수박수박수박수박수박수?: repeat the two letters without end, and take the first n.
//!
//! Time and memory O(n).

pub fn solution(n: i32) -> String {
    "수박".chars().cycle().take(n as usize).collect()
}
