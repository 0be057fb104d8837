//! 불량 사용자: give each mask in turn every free user who fits it. Different ways may end with the
//! same users, so the finished choices go into a set, each as one bit per user.
//!
//! Time O(n · n!) comparisons for n users; memory O(2ⁿ).

use std::collections::HashSet;

pub fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> i32 {
    let mut lists = HashSet::new();
    assign(&user_id, &banned_id, 0, &mut lists);
    lists.len() as i32
}

/// Bit i of `taken` says that an earlier mask has user i.
fn assign(users: &[String], masks: &[String], taken: u32, lists: &mut HashSet<u32>) {
    if masks.is_empty() {
        lists.insert(taken);
        return;
    }
    for (index, user) in users.iter().enumerate() {
        let bit = 1 << index;
        if taken & bit == 0 && fits(user, &masks[0]) {
            assign(users, &masks[1..], taken | bit, lists);
        }
    }
}

fn fits(user: &str, mask: &str) -> bool {
    user.len() == mask.len()
        && user.chars().zip(mask.chars()).all(|(letter, shown)| shown == '*' || shown == letter)
}
