//! WRONG: it expects some character to follow the number.
//!
//! The tail may be empty, as in "F-15", and then this panics.

pub fn solution(mut files: Vec<String>) -> Vec<String> {
    files.sort_by_cached_key(|name| head_and_number(name));
    files
}

fn head_and_number(name: &str) -> (String, u32) {
    let start = name.find(|c: char| c.is_ascii_digit()).expect("a name has a digit");
    let (head, rest) = name.split_at(start);
    // The mistake: the number may run to the end of the name.
    let end = rest.find(|c: char| !c.is_ascii_digit()).expect("a tail follows");
    let number = rest[..end].parse().expect("a number has at most five digits");
    (head.to_ascii_lowercase(), number)
}
