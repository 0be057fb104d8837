//! WRONG: it removes a digit only when a larger one follows.
//!
//! In the examples that uses up all k removals. In "4321" it uses none, and the answer is too long.

pub fn solution(number: String, k: i32) -> String {
    let mut removals = k;
    let mut kept: Vec<char> = Vec::new();

    for digit in number.chars() {
        while removals > 0 && kept.last().is_some_and(|&last| last < digit) {
            kept.pop();
            removals -= 1;
        }
        kept.push(digit);
    }

    // The mistake: the removals that are left have to come off the end.
    kept.into_iter().collect()
}
