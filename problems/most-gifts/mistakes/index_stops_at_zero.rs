//! WRONG: it keeps the gift index unsigned, and avoids the overflow with `saturating_sub`.
//!
//! An index can be negative, and -1 must beat -2. Here both become 0 and tie.

use std::collections::HashMap;

pub fn solution(friends: Vec<String>, gifts: Vec<String>) -> i32 {
    let count = friends.len();
    let numbers: HashMap<&str, usize> = friends.iter().map(String::as_str).zip(0..).collect();

    let mut given = vec![vec![0; count]; count];
    let mut sent = vec![0_u32; count];
    let mut received = vec![0_u32; count];
    for gift in &gifts {
        let (giver, receiver) = gift.split_once(' ').expect("two names");
        let (giver, receiver) = (numbers[giver], numbers[receiver]);
        given[giver][receiver] += 1;
        sent[giver] += 1;
        received[receiver] += 1;
    }

    // The mistake: every negative index becomes 0.
    let gift_index = |friend: usize| sent[friend].saturating_sub(received[friend]);

    // A full tie earns nothing, so nobody needs to be kept from meeting themselves.
    let claim = |from: usize, on: usize| (given[from][on], gift_index(from));
    let next_month = |me| (0..count).filter(|&other| claim(me, other) > claim(other, me)).count();
    (0..count).map(next_month).max().unwrap_or(0) as i32
}
