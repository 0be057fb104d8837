//! WRONG: it fills each boat with light people for as long as the weight allows.
//!
//! A boat has two seats, however light its passengers are. The examples never have room for a third.

pub fn solution(mut people: Vec<i32>, limit: i32) -> i32 {
    people.sort_unstable();

    let mut lightest = 0;
    let mut boats = 0;
    while lightest < people.len() {
        let mut load = people.pop().unwrap_or(0);
        // The mistake: `while` in place of `if`.
        while lightest < people.len() && load + people[lightest] <= limit {
            load += people[lightest];
            lightest += 1;
        }
        boats += 1;
    }
    boats
}
