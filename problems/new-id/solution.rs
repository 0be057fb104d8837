//! 신규 아이디 추천: carry out the seven steps in their order. Each step may leave work for a later
//! one: dropping a symbol can bring two dots together, and the cut can leave a dot at the end.
//!
//! Time O(n); memory O(n).

const SHORTEST: usize = 3;
const LONGEST: usize = 15;

pub fn solution(new_id: String) -> String {
    // Steps 1 to 3.
    let mut kept = String::new();
    for letter in new_id.to_ascii_lowercase().chars() {
        let is_allowed = letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        let repeats_dot = letter == '.' && kept.ends_with('.');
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
