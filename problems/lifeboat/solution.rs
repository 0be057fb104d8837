//! 구명보트: the heaviest person needs a boat anyway. If even the lightest cannot join them, nobody
//! can. If the lightest can, taking that seat never costs a boat.
//!
//! Time O(n log n) for the sort; memory O(1) besides the input.

pub fn solution(mut people: Vec<i32>, limit: i32) -> i32 {
    people.sort_unstable();

    let mut waiting = people.as_slice();
    let mut boats = 0;
    while let Some((heaviest, others)) = waiting.split_last() {
        waiting = match others {
            [lightest, rest @ ..] if lightest + heaviest <= limit => rest,
            _ => others,
        };
        boats += 1;
    }
    boats
}
