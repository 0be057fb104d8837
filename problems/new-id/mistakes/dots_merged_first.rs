//! WRONG: it merges dots that touch in the input, before the symbols are gone.
//!
//! In "a.!.b" the dots meet only once the "!" is dropped, so it gives "a..b" in place of "a.b".

const SHORTEST: usize = 3;
const LONGEST: usize = 15;

pub fn solution(new_id: String) -> String {
    // Steps 1 to 3.
    let mut kept = String::new();
    let mut previous = ' ';
    for letter in new_id.to_ascii_lowercase().chars() {
        let is_allowed = letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        // The mistake: `previous` may be a character that was dropped.
        let repeats_dot = letter == '.' && previous == '.';
        previous = letter;
        if is_allowed && !repeats_dot {
            kept.push(letter);
        }
    }

    // Steps 4 and 5.
    let mut id = kept.trim_matches('.').to_string();
    if id.is_empty() {
        id.push('a');
    }

    // Step 6.
    id.truncate(LONGEST);
    if id.ends_with('.') {
        id.pop();
    }

    // Step 7.
    let last = id.chars().last().expect("step 5 left a character");
    while id.len() < SHORTEST {
        id.push(last);
    }
    id
}
