//! SLOW, BUT ACCEPTED: it cuts each burger out of the list, and steps back to look again.
//!
//! Each cut shifts all that follows it. That passes while burgers are rare, but a list that is full
//! of them takes O(n²).

pub fn solution(mut ingredient: Vec<i32>) -> i32 {
    let mut burgers = 0;
    let mut start = 0;
    while start < ingredient.len() {
        if ingredient[start..].starts_with(&[1, 2, 3, 1]) {
            // The mistake: only the end of a `Vec` is cheap to remove.
            ingredient.drain(start..start + 4);
            burgers += 1;
            start = start.saturating_sub(3);
        } else {
            start += 1;
        }
    }
    burgers
}
