//! 구명보트: the heaviest person needs a boat anyway. If even the lightest cannot join them, nobody
//! can. If the lightest can, taking that seat never costs a boat.
//!
//! Time O(n log n) for the sort; memory O(1) besides the input.

pub fn solution(mut people: Vec<i32>, limit: i32) -> i32 {
    people.sort_unstable();

    // Those in `left..right` are still waiting, so the heaviest of them is at `right - 1`.
    let mut left = 0;
    let mut right = people.len();
    let mut boats = 0;

    while left < right {
        // The heaviest boards, and the lightest joins if that is someone else who fits.
        right -= 1;
        if left < right && people[left] + people[right] <= limit {
            left += 1;
        }
        boats += 1;
    }
    boats
}
