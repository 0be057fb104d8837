//! WRONG: it uses a sort that may swap names whose keys are equal.
//!
//! On a short list it happens to keep their order, so the examples pass.

pub fn solution(mut files: Vec<String>) -> Vec<String> {
    // The mistake: ties must stay in order, and this sort does not promise that.
    files.sort_unstable_by_key(|name| head_and_number(name));
    files
}

fn head_and_number(name: &str) -> (String, u32) {
    let start = name.find(|c: char| c.is_ascii_digit()).expect("a name has a digit");
    let (head, rest) = name.split_at(start);
    let end = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
    let number = rest[..end].parse().expect("a number has at most five digits");
    (head.to_ascii_lowercase(), number)
}
