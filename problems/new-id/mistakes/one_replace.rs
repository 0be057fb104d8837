//! WRONG: it replaces ".." with "." once.
//!
//! That only halves a run of dots, so "a...b" gives "a..b".

const SHORTEST: usize = 3;
const LONGEST: usize = 15;

pub fn solution(new_id: String) -> String {
    // Steps 1 to 3.
    let mut kept = String::new();
    for letter in new_id.to_ascii_lowercase().chars() {
        let is_allowed = letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        if is_allowed {
            kept.push(letter);
        }
    }
    // The mistake: `replace` does not look again at what it has written.
    kept = kept.replace("..", ".");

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
