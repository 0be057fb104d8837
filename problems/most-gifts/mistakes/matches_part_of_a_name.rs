//! WRONG: it finds the two friends by how a record starts and ends.
//!
//! One name may be part of another: "anna joanna" starts with "ann" and ends with "anna".

pub fn solution(friends: Vec<String>, gifts: Vec<String>) -> i32 {
    let count = friends.len();

    let mut given = vec![vec![0; count]; count];
    let mut gift_index = vec![0; count];
    for gift in &gifts {
        // The mistake: the record is not split into whole names.
        let giver = friends.iter().position(|name| gift.starts_with(name)).unwrap();
        let receiver = friends.iter().position(|name| gift.ends_with(name)).unwrap();
        given[giver][receiver] += 1;
        gift_index[giver] += 1;
        gift_index[receiver] -= 1;
    }

    // A full tie earns nothing, so nobody needs to be kept from meeting themselves.
    let claim = |from: usize, on: usize| (given[from][on], gift_index[from]);
    let next_month = |me| (0..count).filter(|&other| claim(me, other) > claim(other, me)).count();
    (0..count).map(next_month).max().unwrap_or(0) as i32
}
