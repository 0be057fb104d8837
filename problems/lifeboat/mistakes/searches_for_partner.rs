//! TOO SLOW: for each person, it searches the whole list for the heaviest partner who fits.
//!
//! The number of boats is right. But 50,000 people need 25,000 searches or more, which is over a
//! billion steps.

pub fn solution(people: Vec<i32>, limit: i32) -> i32 {
    let mut has_left = vec![false; people.len()];
    let mut boats = 0;

    for (person, &weight) in people.iter().enumerate() {
        if has_left[person] {
            continue;
        }
        has_left[person] = true;
        boats += 1;

        // The mistake: in a sorted list, a partner is at one end and takes no search to find.
        let fits = |&other: &usize| !has_left[other] && weight + people[other] <= limit;
        if let Some(partner) = (0..people.len()).filter(fits).max_by_key(|&other| people[other]) {
            has_left[partner] = true;
        }
    }
    boats
}
