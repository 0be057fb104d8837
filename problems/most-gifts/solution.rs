//! 가장 많이 받은 선물: count the gifts between each two friends, and each one's gift index. All the
//! rules are then one comparison of pairs: (gifts given to the other, gift index).
//!
//! Time O(gifts + friends²); memory O(friends²).

use std::collections::HashMap;

pub fn solution(friends: Vec<String>, gifts: Vec<String>) -> i32 {
    let count = friends.len();
    let numbers: HashMap<&str, usize> = friends.iter().map(String::as_str).zip(0..).collect();

    let mut given = vec![vec![0; count]; count];
    let mut gift_index = vec![0; count];
    for gift in &gifts {
        let (giver, receiver) = gift.split_once(' ').expect("two names");
        let (giver, receiver) = (numbers[giver], numbers[receiver]);
        given[giver][receiver] += 1;
        gift_index[giver] += 1;
        gift_index[receiver] -= 1;
    }

    // A full tie earns nothing, so nobody needs to be kept from meeting themselves.
    let claim = |from: usize, on: usize| (given[from][on], gift_index[from]);
    let next_month = |me| (0..count).filter(|&other| claim(me, other) > claim(other, me)).count();
    (0..count).map(next_month).max().unwrap_or(0) as i32
}
