//! SLOW, BUT ACCEPTED: it lets every mask take any user who fits, and looks for repeats at the end.
//!
//! Eight masks that fit all eight users make 8⁸ = 16,777,216 choices, of which 40,320 have no repeat.

use std::collections::{BTreeSet, HashSet};

pub fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> i32 {
    let mut lists = HashSet::new();
    assign(&user_id, &banned_id, &mut Vec::new(), &mut lists);
    lists.len() as i32
}

fn assign(
    users: &[String],
    masks: &[String],
    chosen: &mut Vec<String>,
    lists: &mut HashSet<BTreeSet<String>>,
) {
    if masks.is_empty() {
        let list: BTreeSet<String> = chosen.iter().cloned().collect();
        if list.len() == chosen.len() {
            lists.insert(list);
        }
        return;
    }
    // The mistake: a user who is chosen already should be skipped here.
    for user in users.iter().filter(|user| fits(user, &masks[0])) {
        chosen.push(user.clone());
        assign(users, &masks[1..], chosen, lists);
        chosen.pop();
    }
}

fn fits(user: &str, mask: &str) -> bool {
    user.len() == mask.len()
        && user.chars().zip(mask.chars()).all(|(letter, shown)| shown == '*' || shown == letter)
}
