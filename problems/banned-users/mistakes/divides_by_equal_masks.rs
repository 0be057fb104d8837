//! WRONG: it counts the ways to assign users, and divides by the orders of equal masks.
//!
//! Different masks can swap users too: "a*" and "**" give "aa" and "ab" in two ways, but one list.

pub fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> i32 {
    let mut ways = count_ways(&user_id, &banned_id, 0);
    // The mistake: equal masks are not the only source of repeated lists.
    for (index, mask) in banned_id.iter().enumerate() {
        ways /= banned_id[..=index].iter().filter(|&other| other == mask).count() as i32;
    }
    ways
}

fn count_ways(users: &[String], masks: &[String], taken: u32) -> i32 {
    if masks.is_empty() {
        return 1;
    }
    let mut ways = 0;
    for (index, user) in users.iter().enumerate() {
        let bit = 1 << index;
        if taken & bit == 0 && fits(user, &masks[0]) {
            ways += count_ways(users, &masks[1..], taken | bit);
        }
    }
    ways
}

fn fits(user: &str, mask: &str) -> bool {
    user.len() == mask.len()
        && user.chars().zip(mask.chars()).all(|(letter, shown)| shown == '*' || shown == letter)
}
