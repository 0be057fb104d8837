//! WRONG: it pairs the two lightest people, then the next two, and so on.
//!
//! That uses up the only people who could have ridden with a heavy one. With a limit of 100,
//! [40, 40, 60, 60] takes three boats in place of two.

pub fn solution(mut people: Vec<i32>, limit: i32) -> i32 {
    people.sort_unstable();

    let mut boats = 0;
    let mut next = 0;
    while next < people.len() {
        // The mistake: the partner is the next lightest, not the heaviest who fits.
        let has_partner = next + 1 < people.len() && people[next] + people[next + 1] <= limit;
        next += if has_partner { 2 } else { 1 };
        boats += 1;
    }
    boats
}
