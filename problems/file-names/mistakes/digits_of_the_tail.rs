//! WRONG: it builds the number from all the digits of a name.
//!
//! The number ends at the first character that is no digit. "a1.mp3" has 1, not 13.

pub fn solution(mut files: Vec<String>) -> Vec<String> {
    files.sort_by_cached_key(|name| head_and_number(name));
    files
}

fn head_and_number(name: &str) -> (String, u32) {
    let head: String = name.chars().take_while(|c| !c.is_ascii_digit()).collect();
    // The mistake: this goes on into the tail.
    let digits: String = name.chars().filter(char::is_ascii_digit).take(5).collect();
    (head.to_ascii_lowercase(), digits.parse().expect("a name has a digit"))
}
